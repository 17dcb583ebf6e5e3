package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.report.HtmlReport;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.OutputFile;
import dev.detent.physics.Physics;
import dev.detent.render.Rendering;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Writes the page of {@code --report}: the profile, with the engine's plan, counts and last picture. */
record HtmlReportFile(OutputFile file, String title) {
    static Optional<HtmlReportFile> of(ParsedFlags flags) {

        return flags.output(LauncherFlag.REPORT)
                .map(file ->
                        new HtmlReportFile(file, String.valueOf(flags.scene().getFileName())));
    }

    /** A picture that cannot be drawn is left out, so that the rest of the report is not lost with it. */
    void write(Engine engine, Profile profile) {
        Rendering rendering = engine.service(Rendering.class);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        String whyNoPicture = "";
        if (rendering.backend().isEmpty()) {
            whyNoPicture = "There is no picture, because this run had no renderer.";
        } else {
            try {
                ReportThumbnail.of(rendering.capture()).writePng(png);
            } catch (IOException | RuntimeException e) {
                whyNoPicture = "The picture could not be drawn: " + e.getMessage();
            }
        }
        HtmlReport report = new HtmlReport(
                title,
                facts(engine),
                TimeUnit.SECONDS.toNanos(1) / FrameLoop.hertzOf(engine),
                profile,
                engine.plan(),
                whyNoPicture.isEmpty() ? png.toByteArray() : null,
                whyNoPicture);
        file.write(report::write);
    }

    private static Map<String, String> facts(Engine engine) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "frames", String.format(Locale.ROOT, "%,d", engine.statistics().frames()));
        facts.put("actors", String.format(Locale.ROOT, "%,d", engine.actorCount()));
        facts.put("ticks", String.format(Locale.ROOT, "%,d", engine.tickCount()));
        facts.put("physics", RunSummary.idOf(engine.service(Physics.class).backend()));
        facts.put("renderer", RunSummary.idOf(engine.service(Rendering.class).backend()));
        facts.put("cores", Integer.toString(Runtime.getRuntime().availableProcessors()));
        facts.put("Java", System.getProperty("java.version"));
        return facts;
    }
}
