package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.recording.ProfileRecorder;
import dev.detent.insight.trace.ChromeTrace;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.OutputFile;
import dev.detent.launcher.output.RunConsole;
import dev.detent.physics.Physics;
import dev.detent.plugin.InputException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Records a run's profile, and writes its trace and its report. Nothing is recorded unless a flag asks for it. */
final class RunProfiling {
    private final Optional<OutputFile> trace;
    private final Optional<HtmlReportFile> report;
    private final Optional<ProfileRecorder> recorder;

    /** Checks the flags, and attaches a recorder if one is needed. */
    RunProfiling(ParsedFlags flags, Engine.Builder builder) {
        trace = flags.output(LauncherFlag.TRACE);
        report = HtmlReportFile.of(flags);
        boolean wanted = trace.isPresent() || report.isPresent();
        if (!wanted && flags.has(LauncherFlag.TIME_FUNCTIONS)) {
            throw new InputException(
                    LauncherFlag.TIME_FUNCTIONS + " needs " + LauncherFlag.TRACE + " or " + LauncherFlag.REPORT);
        }
        recorder = wanted ? Optional.of(new ProfileRecorder(flags.has(LauncherFlag.TIME_FUNCTIONS))) : Optional.empty();
        recorder.ifPresent(builder::profiler);
    }

    Stream<OutputFile> files() {
        return Stream.concat(trace.stream(), report.stream().map(HtmlReportFile::file));
    }

    /** Runs the frames. If one fails, the files are still written, since that is when they are most wanted. */
    void record(Engine engine, RunConsole console, Runnable frames) {
        recorder.ifPresent(own -> own.countDropped("physics steps", engine.service(Physics.class)::droppedNanos));
        // Made now, since a failure may leave no memory to make them.
        Map<String, RunConsole.EncodedMessage> unwritten = new LinkedHashMap<>();
        trace.ifPresent(file -> unwritten.put("trace", notWritten(console, "trace", file)));
        report.ifPresent(page -> unwritten.put("report", notWritten(console, "report", page.file())));
        BiConsumer<String, String> written = (label, file) -> {
            unwritten.remove(label);
            console.message("the " + label + " up to the failure is in " + file);
        };
        Consumer<RunConsole.EncodedMessage> tell = console::fatal;
        Collection<RunConsole.EncodedMessage> messages = unwritten.values();
        try {
            frames.run();
        } catch (RuntimeException | Error failure) {
            try {
                write(engine, written);
            } catch (UncheckedIOException e) {
                console.failure(e, false);
            } catch (RuntimeException | OutOfMemoryError e) {
                // A full heap leaves no room for the files, or an engine that can only be closed.
                messages.forEach(tell);
            }
            throw failure;
        }
    }

    private static RunConsole.EncodedMessage notWritten(RunConsole console, String label, OutputFile file) {
        return console.encode(
                "the " + label + " was not written to " + file.given() + ": the failure left no way to make it");
    }

    /** Times the drawing of a picture after the last frame. */
    <T> T timeRendering(Supplier<T> drawing) {
        return recorder.isPresent() ? recorder.get().time("render: picture", "render", drawing) : drawing.get();
    }

    /** Writes the files, and passes each one's label and name to a callback. */
    void write(Engine engine, BiConsumer<String, String> written) {
        if (recorder.isEmpty()) {
            return;
        }
        Profile profile = recorder.get().profile();
        trace.ifPresent(file -> {
            file.write(out -> ChromeTrace.write(profile, out));
            written.accept("trace", file.given().toString());
        });
        report.ifPresent(page -> {
            page.write(engine, profile);
            written.accept("report", page.file().given().toString());
        });
    }
}
