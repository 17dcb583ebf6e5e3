package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.recording.Recorder;
import dev.detent.insight.trace.ChromeTrace;
import dev.detent.launcher.output.OutputFile;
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

/** The profile of a run, with its trace and its report. Nothing is recorded unless a flag asks for it. */
final class Profiling {
    private final Optional<OutputFile> trace;
    private final Optional<ReportFile> report;
    private final Optional<Recorder> recorder;

    /** Checks the flags, and attaches a recorder if one is needed. */
    Profiling(Arguments arguments, Engine.Builder builder) {
        trace = arguments.output(Flag.TRACE);
        report = ReportFile.of(arguments);
        boolean wanted = trace.isPresent() || report.isPresent();
        if (!wanted && arguments.has(Flag.TIME_FUNCTIONS)) {
            throw new InputException(Flag.TIME_FUNCTIONS + " needs " + Flag.TRACE + " or " + Flag.REPORT);
        }
        recorder = wanted ? Optional.of(new Recorder(arguments.has(Flag.TIME_FUNCTIONS))) : Optional.empty();
        recorder.ifPresent(builder::profiler);
    }

    Stream<OutputFile> files() {
        return Stream.concat(trace.stream(), report.stream().map(ReportFile::file));
    }

    /** Runs the frames. If one fails, the files are still written, since that is when they are most wanted. */
    <T> T record(Engine engine, Console console, Supplier<T> frames) {
        recorder.ifPresent(own -> own.countDropped("physics steps", engine.service(Physics.class)::droppedNanos));
        // Made now, since a failure may leave no memory to make them.
        Map<String, Console.Prepared> unwritten = new LinkedHashMap<>();
        trace.ifPresent(file -> unwritten.put("trace", notWritten(console, "trace", file)));
        report.ifPresent(page -> unwritten.put("report", notWritten(console, "report", page.file())));
        BiConsumer<String, String> written = (label, file) -> {
            unwritten.remove(label);
            console.message("the " + label + " up to the failure is in " + file);
        };
        Consumer<Console.Prepared> tell = console::fatal;
        Collection<Console.Prepared> messages = unwritten.values();
        try {
            return frames.get();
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

    private static Console.Prepared notWritten(Console console, String label, OutputFile file) {
        return console.prepare(
                "the " + label + " was not written to " + file.given() + ": the failure left no way to make it");
    }

    /** Times the drawing of a picture after the last frame. */
    <T> T timeRendering(Supplier<T> drawing) {
        return recorder.isPresent() ? recorder.get().time("render: picture", "render", drawing) : drawing.get();
    }

    /** Writes the files, and tells the label and the name of each. */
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
