package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.launcher.output.OutputFile;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One run of a scene. Making it checks the flags; files are written only when all else has worked. */
final class Run {
    private static final int DEFAULT_FRAMES = 600;

    private final Console console;
    private final Path scene;
    private final Engine.Builder builder;
    private final FrameLoop loop;
    private final Optional<OutputFile> screenshot;
    private final Optional<OutputFile> stateFile;
    private final Profiling profiling;
    private final KeepGoing keepGoing;

    Run(Arguments arguments, Console console) {
        this.console = console;
        scene = arguments.scene();
        builder = EngineFlags.builder(arguments).onWarning(console::warning);
        keepGoing = new KeepGoing(arguments, builder, console);
        if (arguments.has(Flag.WATCH)) {
            watch(arguments);
        }
        loop = FrameLoop.of(arguments, DEFAULT_FRAMES);
        arguments.text(Flag.SCREENSHOT).ifPresent(Run::refuseOtherPictureFormats);
        screenshot = arguments.output(Flag.SCREENSHOT);
        stateFile = arguments.output(Flag.STATE);
        profiling = new Profiling(arguments, builder);
        refuseOverwriting();
    }

    /** Returns the exit code. */
    int execute(Interruption interruption, Watchdog watchdog) {
        try (Engine engine = watchdog.load(builder, scene)) {
            Rendering rendering = engine.service(Rendering.class);
            if (screenshot.isPresent() && rendering.backend().isEmpty()) {
                throw new InputException("--screenshot needs a renderer, but the renderer is \"none\"");
            }
            FrameLoop.FrameTimes times = profiling.record(
                    engine, console, () -> loop.run(engine, console, watchdog, interruption::isRequested));
            Summary summary = new Summary(engine, loop.rate(times), times.durations());
            writeFiles(engine, rendering, summary);
            profiling.write(engine, summary::add);
            if (interruption.isRequested()) {
                summary.add("stopped", "by a signal");
            }
            console.result(summary.toString());
            if (loop.mode() == FrameLoop.Mode.PACED) {
                console.log().note("ran " + engine.frameCount() + " frames " + loop.rate(times));
            }
            int asked = engine.exitCode().orElse(0);
            return asked == 0 && keepGoing.hasFailed() ? 1 : asked;
        }
    }

    /** A reload that fails leaves the run as it was, so it does not change the exit code. */
    private void watch(Arguments arguments) {
        if (!arguments.has(Flag.PLUGINS)) {
            console.warning("--watch has nothing to watch without --plugins");
        }
        builder.watchPlugins(reload -> reload.failure()
                .ifPresentOrElse(
                        failure -> {
                            console.failure(failure, arguments.has(Flag.VERBOSE));
                            console.message("not reloaded; the run goes on, and waits for another change");
                        },
                        () -> console.message(reload.toString())));
    }

    private static void refuseOtherPictureFormats(String path) {
        if (path.matches("(?is).*\\.(jpe?g|gif|bmp|webp|tiff?|tga|exr)")) {
            throw new InputException(
                    Location.named(Flag.SCREENSHOT + " " + path), "pictures are PNG; name a .png file");
        }
    }

    private void writeFiles(Engine engine, Rendering rendering, Summary summary) {
        screenshot.ifPresent(file -> {
            console.progress("drawing the picture");
            Picture picture = profiling.timeRendering(rendering::capture);
            file.write(picture::writePng);
            summary.add("screenshot", file.given() + " (" + picture.width() + "x" + picture.height() + ")");
        });
        stateFile.ifPresent(file -> {
            file.write(engine::writeState);
            summary.add("state file", file.given().toString());
        });
    }

    private void refuseOverwriting() {
        Set<Path> taken = new HashSet<>();
        try {
            if (Files.isRegularFile(scene)) {
                taken.add(scene.toRealPath());
            }
        } catch (IOException e) {
            throw new InputException(Location.of(scene), "the file cannot be read: " + e.getMessage(), e);
        }
        for (OutputFile file : Stream.of(screenshot.stream(), stateFile.stream(), profiling.files())
                .flatMap(files -> files)
                .toList()) {
            if (!taken.add(file.target())) {
                throw new InputException(
                        Location.of(file.given()), "this is already the scene or another output; name another file");
            }
        }
    }
}
