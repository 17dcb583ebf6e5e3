package dev.detent.insight.report;

import dev.detent.insight.plan.ControlCharacterEscapes;
import dev.detent.insight.profile.Profile;
import dev.detent.plugin.Data;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report of one run. For one thread.
 *
 * @param facts what ran, as labels with their values, in the order to show
 * @param budgetNanos how long a frame may take
 * @param png the last picture; null if there is none
 * @param whyNoPicture a sentence to show in its place
 */
@SuppressWarnings("ArrayRecordComponent") // Reports are written, never compared.
public record HtmlReport(
        String title,
        Map<String, String> facts,
        long budgetNanos,
        Profile profile,
        TickPlan plan,
        byte @Nullable [] png,
        String whyNoPicture) {
    /** Writes the page in UTF-8. Apart from the picture, its size is bounded however large the run was. */
    public void write(OutputStream out) throws IOException {
        SlowFrameAnalysis analysis = new SlowFrameAnalysis(profile, budgetNanos);
        List<SlowFrameAnalysis.Finding> found = analysis.findings();
        String base64 = png == null ? "" : Base64.getEncoder().encodeToString(png);
        Data data = new PageDataBuilder()
                .objects(
                        "facts",
                        facts.entrySet(),
                        fact -> new PageDataBuilder()
                                .text("name", fact.getKey())
                                .text("value", fact.getValue()))
                .objects(
                        "findings",
                        found,
                        finding -> new PageDataBuilder()
                                .prose("headline", finding.headline())
                                .prose("text", finding.text())
                                .number("frame", finding.frame()))
                .objects("frames", analysis.shownFrames(), frame -> TimelinePageData.of(frame, analysis))
                .putAll(FrameTimesPageData.of(profile, budgetNanos))
                .object("plan", PlanPageData.of(plan))
                .object(
                        "picture",
                        new PageDataBuilder().data("png", Data.of(base64)).prose("note", whyNoPicture))
                .build();
        String summary = found.stream()
                .map(finding -> finding.headline() + " " + finding.text())
                .collect(Collectors.joining(" "));
        out.write(HtmlPageAssembler.of(
                        ControlCharacterEscapes.escape(title), ControlCharacterEscapes.escape(summary), data)
                .getBytes(StandardCharsets.UTF_8));
    }
}
