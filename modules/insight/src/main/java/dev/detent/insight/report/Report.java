package dev.detent.insight.report;

import dev.detent.insight.plan.Printable;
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
 * All that a report shows. For one thread.
 *
 * @param facts what ran, as labels with their values, in the order to show
 * @param budgetNanos how long a frame may take
 * @param png the last picture; null if there is none
 * @param whyNoPicture a sentence to show in its place
 */
@SuppressWarnings("ArrayRecordComponent") // Reports are written, never compared.
public record Report(
        String title,
        Map<String, String> facts,
        long budgetNanos,
        Profile profile,
        TickPlan plan,
        byte @Nullable [] png,
        String whyNoPicture) {
    /** Writes the page in UTF-8. Apart from the picture, its size has a bound that no run passes. */
    public void write(OutputStream out) throws IOException {
        Findings findings = new Findings(profile, budgetNanos);
        List<Finding> found = findings.all();
        Data data = new Row()
                .rows(
                        "facts",
                        facts.entrySet(),
                        fact -> new Row().text("name", fact.getKey()).text("value", fact.getValue()))
                .rows(
                        "findings",
                        found,
                        finding -> new Row()
                                .prose("headline", finding.headline())
                                .prose("text", finding.text())
                                .number("frame", finding.frame()))
                .rows("frames", findings.shownFrames(), frame -> FrameData.of(frame, findings))
                .all(RunData.of(profile, budgetNanos))
                .row("plan", PlanData.of(plan))
                .row(
                        "picture",
                        new Row()
                                .data(
                                        "png",
                                        Data.of(
                                                png == null
                                                        ? ""
                                                        : Base64.getEncoder().encodeToString(png)))
                                .prose("note", whyNoPicture))
                .build();
        String summary = found.stream()
                .map(finding -> finding.headline() + " " + finding.text())
                .collect(Collectors.joining(" "));
        out.write(Page.of(Printable.of(title), Printable.of(summary), data).getBytes(StandardCharsets.UTF_8));
    }
}
