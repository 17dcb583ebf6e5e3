package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.SavedGame;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.OutputFile;
import dev.detent.launcher.output.RunConsole;
import dev.detent.launcher.watchdog.RunWatchdog;
import dev.detent.launcher.watchdog.StopSignalHandler;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code run} command. The constructor checks the flags, and the results are written only if the run succeeds. */
public final class RunCommand {
    static final long DEFAULT_FRAMES = 600;

    private final RunConsole console;
    private final EngineFromFlags setup;
    private final FrameLoop loop;
    private final Optional<OutputFile> screenshot;
    private final Optional<OutputFile> stateFile;
    private final Optional<OutputFile> save;
    private final Optional<Path> loaded;
    private final Optional<Path> replayed;
    private final Optional<OutputFile> recording;
    private final RunProfiling profiling;

    public RunCommand(ParsedFlags flags, RunConsole console) {
        this.console = console;
        setup = new EngineFromFlags(flags, console);
        if (flags.has(LauncherFlag.WATCH)) {
            watch(flags);
        }
        loop = new FrameLoop(flags, setup.replay.map(Recording::frames).orElse(DEFAULT_FRAMES), setup.builder);
        if (setup.replay.isPresent() && flags.has(LauncherFlag.RANDOM_INPUT)) {
            console.warning("--random-input does nothing in a replay, which has the recorded input");
        }
        replayed = flags.text(LauncherFlag.REPLAY).map(ParsedFlags::path);
        recording = flags.output(LauncherFlag.RECORD);
        recording.ifPresent(file -> setup.builder.record(file.target()));
        flags.text(LauncherFlag.SCREENSHOT).ifPresent(RunCommand::refuseOtherPictureFormats);
        screenshot = flags.output(LauncherFlag.SCREENSHOT);
        stateFile = flags.output(LauncherFlag.STATE);
        save = flags.output(LauncherFlag.SAVE);
        loaded = flags.text(LauncherFlag.LOAD).map(ParsedFlags::path);
        profiling = new RunProfiling(flags, setup.builder);
        refuseOverwriting();
    }

    /** Returns the exit code. */
    public int execute(StopSignalHandler signals, RunWatchdog watchdog) {
        try (Engine engine = watchdog.load(setup.builder, setup.scene)) {
            Rendering rendering = engine.service(Rendering.class);
            profiling.record(engine, console, () -> loop.run(engine, console, watchdog, signals::isStopRequested));
            RunSummary summary =
                    new RunSummary(engine, loop.framesRun(engine) + " " + loop.rate(engine), loop.durations());
            loaded.ifPresent(file -> summary.add("loaded", file.toString()));
            writeResults(engine, rendering, summary);
            profiling.write(engine, summary::add);
            recording.ifPresent(file -> summary.add("recording", file.given().toString()));
            setup.replay.ifPresent(whole -> summary.add(
                    "replayed",
                    loop.framesRun(engine) + " of " + whole.frames() + " frames of " + replayed.orElseThrow()));
            if (signals.isStopRequested()) {
                summary.add("stopped", "by a signal");
            }
            console.result(summary.toString());
            if (loop.isServer()) {
                console.logOnly("ran " + loop.framesRun(engine) + " frames " + loop.rate(engine));
            }
            int asked = engine.exitCode().orElse(0);
            return asked == 0 ? setup.exitCode() : asked;
        }
    }

    /** A reload that fails leaves the run as it was, so it does not change the exit code. */
    private void watch(ParsedFlags flags) {
        if (!flags.has(LauncherFlag.PLUGINS)) {
            console.warning("--watch has nothing to watch without --plugins");
        }
        setup.builder.watchPlugins(reload -> reload.failure()
                .ifPresentOrElse(
                        failure -> {
                            console.failure(failure, flags.has(LauncherFlag.VERBOSE));
                            console.message("not reloaded; the run goes on, and waits for another change");
                        },
                        () -> console.message(reload.toString())));
    }

    private static void refuseOtherPictureFormats(String path) {
        if (path.matches("(?is).*\\.(jpe?g|gif|bmp|webp|tiff?|tga|exr)")) {
            throw new InputException(
                    Location.named(LauncherFlag.SCREENSHOT + " " + path), "pictures are PNG; name a .png file");
        }
    }

    /** The picture, the save and the hash are made before any file is replaced, since a plugin can fail in each. */
    private void writeResults(Engine engine, Rendering rendering, RunSummary summary) {
        Optional<Picture> picture = screenshot.map(file -> {
            console.progress("drawing the picture");
            return profiling.timeRendering(rendering::capture);
        });
        Optional<SavedGame> saved = save.map(file -> capture(engine, file));
        stateFile.ifPresentOrElse(
                file -> file.write(out -> summary.add("state hash", engine.writeState(out))),
                () -> summary.add("state hash", engine.stateHash()));
        screenshot.ifPresent(file -> {
            Picture drawn = picture.orElseThrow();
            file.write(drawn::writePng);
            summary.add("screenshot", file.given() + " (" + drawn.width() + "x" + drawn.height() + ")");
        });
        stateFile.ifPresent(file -> summary.add("state file", file.given().toString()));
        save.ifPresent(file -> {
            try {
                saved.orElseThrow().write(file.target());
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
            summary.add("save", file.given().toString());
        });
    }

    private static SavedGame capture(Engine engine, OutputFile file) {
        try {
            return engine.save();
        } catch (IllegalStateException refusal) {
            throw new UncheckedIOException(file.given() + ": " + refusal.getMessage(), new IOException(refusal));
        }
    }

    private void refuseOverwriting() {
        List<OutputFile> outputs = Stream.of(
                        screenshot.stream(), stateFile.stream(), recording.stream(), profiling.files())
                .flatMap(files -> files)
                .toList();
        OutputFile.requireDistinct(
                Stream.concat(Stream.of(setup.scene), replayed.stream()).toList(),
                Stream.concat(outputs.stream(), save.stream()).toList());
        // A run may replace the save that it started from, unless it records: a large save is in no recording.
        OutputFile.requireDistinct(
                loaded.stream().toList(),
                Stream.concat(outputs.stream(), save.filter(file -> recording.isPresent()).stream())
                        .toList());
    }
}
