package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.SavedGame;
import dev.detent.state.walk.StateListing;
import dev.detent.tick.TickFailedException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks that a save goes on in a new JVM as the unbroken run does. This process records the run, and saves on the way.
 * The other loads the save and replays the rest, which compares every frame's digest. If one differs, it leaves its
 * state in a file, so that this process can name the field. For the game thread.
 */
public final class FreshProcessLoad {
    private static final String RECORDING = "run.rec";
    private static final String SAVE = "middle.save";
    private static final String AGREED = "agreed";
    private static final String DIFFERENCE = "difference";
    private static final String THROWN = "thrown";

    private final GameRerun rerun;
    private final LongestStretch stretch;
    private final Path folder;

    /** It has a difference, or a reason why nothing could be compared, or neither if the runs agree. */
    record Result(Optional<RunDifference> difference, Optional<String> whySkipped) {}

    private FreshProcessLoad(GameRerun rerun, LongestStretch stretch, Path folder) {
        this.rerun = rerun;
        this.stretch = stretch;
        this.folder = folder;
    }

    /** {@code plain} describes the first run again. */
    static Result check(Engine.Builder plain, GameRerun rerun, LongestStretch stretch, FreshProcess process) {
        try {
            Path folder = Files.createTempDirectory("detent-verify");
            try {
                return new FreshProcessLoad(rerun, stretch, folder).check(plain, process);
            } finally {
                try (Stream<Path> files = Files.list(folder)) {
                    files.forEach(file -> file.toFile().delete());
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the load in a fresh process cannot be run: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return skipped("It was interrupted.");
        }
    }

    /**
     * Does the new JVM's part.
     *
     * @param builders describes the first run, but as a replay of the given recording
     */
    public static void follow(Path folder, Function<Recording, Engine.Builder> builders) throws IOException {
        AtomicBoolean differs = new AtomicBoolean();
        Engine.Builder builder = builders.apply(Recording.read(folder.resolve(RECORDING)))
                .load(SavedGame.read(folder.resolve(SAVE)))
                .onReplayMismatch(mismatch -> differs.set(true))
                .onWarning(repeated -> {});
        RunVariant.LOAD.applyTo(builder);
        try (Engine engine = builder.build()) {
            while (!differs.get() && !engine.hasEnded()) {
                try {
                    engine.runFrame(0);
                } catch (TickFailedException failure) {
                    writeThrown(folder, engine.playedFrames(), failure);
                    return;
                }
            }
            if (!differs.get()) {
                Files.createFile(folder.resolve(AGREED));
                return;
            }
            StateCopy copy = StateCopy.of(engine, RunVariant.LOAD);
            try (DataOutputStream out = create(folder.resolve(DIFFERENCE))) {
                out.writeLong(engine.playedFrames());
                copy.state().write(out);
                copy.withTransients().write(out);
            }
        }
    }

    private Result check(Engine.Builder plain, FreshProcess process) throws IOException, InterruptedException {
        Optional<String> refusal = recordAndSave(plain);
        if (refusal.isPresent()) {
            return skipped(refusal.get());
        }
        String output = process.run(folder);
        if (Files.exists(folder.resolve(AGREED))) {
            return new Result(Optional.empty(), Optional.empty());
        }
        RunDifference difference;
        if (Files.exists(folder.resolve(DIFFERENCE))) {
            difference = explainDifference();
        } else if (Files.exists(folder.resolve(THROWN))) {
            difference = readThrown();
        } else {
            difference = failure(stretch.middle(), output, List.of());
        }
        return new Result(Optional.of(difference), Optional.empty());
    }

    /** Returns why that cannot be done, if so. */
    private Optional<String> recordAndSave(Engine.Builder plain) throws IOException {
        try (Engine engine = plain.record(folder.resolve(RECORDING)).build()) {
            runTo(engine, stretch.middle());
            try {
                engine.save().write(folder.resolve(SAVE));
            } catch (IllegalStateException refusal) {
                return Optional.of(String.valueOf(refusal.getMessage()));
            }
            runTo(engine, stretch.last());
        }
        return Recording.read(folder.resolve(RECORDING)).gap().map(gap -> "The run cannot be recorded: " + gap + ".");
    }

    private static void runTo(Engine engine, long frame) {
        while (engine.playedFrames() < frame && !engine.hasEnded()) {
            LockstepRuns.step(engine, RunVariant.PLAIN);
        }
    }

    private RunDifference explainDifference() throws IOException {
        try (DataInputStream in = open(folder.resolve(DIFFERENCE))) {
            long frame = in.readLong();
            StateCopy actual = new StateCopy(StateListing.read(in), StateListing.read(in));
            return StateCopy.ofPlainRun(rerun, frame, RunVariant.LOAD)
                    .flatMap(
                            copy -> DifferenceTracer.explain(rerun, RunVariant.LOAD, frame, copy, actual, path -> true))
                    .orElseGet(
                            () -> RunDifference.ofOutcome(frame, "one digest", "another", List.of(), RunVariant.LOAD));
        }
    }

    private static void writeThrown(Path folder, long frame, TickFailedException failure) throws IOException {
        try (DataOutputStream out = create(folder.resolve(THROWN))) {
            out.writeLong(frame);
            out.writeUTF(failure.function());
            out.write(String.valueOf(failure.getMessage()).getBytes(StandardCharsets.UTF_8));
        }
    }

    private RunDifference readThrown() throws IOException {
        try (DataInputStream in = open(folder.resolve(THROWN))) {
            long frame = in.readLong();
            String function = in.readUTF();
            return failure(frame, new String(in.readAllBytes(), StandardCharsets.UTF_8), List.of(function));
        }
    }

    private static RunDifference failure(long frame, String message, List<String> functions) {
        return RunDifference.ofOutcome(
                frame, "the game goes on", message.strip().replaceAll("\\s+", " "), functions, RunVariant.LOAD);
    }

    private static DataOutputStream create(Path file) throws IOException {
        return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    private static DataInputStream open(Path file) throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
    }

    private static Result skipped(String reason) {
        return new Result(Optional.empty(), Optional.of(reason));
    }
}
