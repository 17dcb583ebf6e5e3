package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.report.Report;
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

/** Gathers from an engine what a report shows beside the profile. */
record ReportFile(OutputFile file, String title, long budgetNanos) {
    private static final int USUAL_HERTZ = 60;

    static Optional<ReportFile> of(Arguments arguments) {
        long hertz = arguments.number(Flag.HZ, 1, Long.MAX_VALUE).orElse((long) USUAL_HERTZ);
        return arguments
                .output(Flag.REPORT)
                .map(file -> new ReportFile(
                        file, String.valueOf(arguments.scene().getFileName()), TimeUnit.SECONDS.toNanos(1) / hertz));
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
                Thumbnail.of(rendering.capture()).writePng(png);
            } catch (IOException | RuntimeException e) {
                whyNoPicture = "The picture could not be drawn: " + e.getMessage();
            }
        }
        Report report = new Report(
                title,
                facts(engine),
                budgetNanos,
                profile,
                engine.plan(),
                whyNoPicture.isEmpty() ? png.toByteArray() : null,
                whyNoPicture);
        file.write(report::write);
    }

    private static Map<String, String> facts(Engine engine) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("frames", String.format(Locale.ROOT, "%,d", engine.frameCount()));
        facts.put(
                "actors",
                String.format(Locale.ROOT, "%,d", engine.world().actors().size()));
        facts.put("ticks", String.format(Locale.ROOT, "%,d", engine.tickCount()));
        facts.put("physics", Summary.idOf(engine.service(Physics.class).backend()));
        facts.put("renderer", Summary.idOf(engine.service(Rendering.class).backend()));
        facts.put("cores", Integer.toString(Runtime.getRuntime().availableProcessors()));
        facts.put("Java", System.getProperty("java.version"));
        return facts;
    }
}
