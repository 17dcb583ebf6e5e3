package dev.detent.engine.verify;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.Engine;
import dev.detent.engine.ReplayMismatchException;
import dev.detent.plugin.Data;
import dev.detent.scene.Scene;
import dev.detent.state.walk.StateDigest;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game in several variants side by side, and compares each with the plain run after every frame. For the game
 * thread.
 */
public final class LockstepRuns implements GameRerun, AutoCloseable {
    /** The presentations of one variant take this share of a frame's time, which at 60 Hz makes 144 in a second. */
    private static final double PRESENTATION_SHARE = 60.0 / 144;

    private final Function<RunVariant, Engine.Builder> builders;
    private final Deque<Engine> open = new ArrayDeque<>();
    private final List<RunDifference> differences = new ArrayList<>();
    private final List<Run> others = new ArrayList<>();

    private final Map<RunVariant, String> skipped = new LinkedHashMap<>();
    private final LongestStretch stretch = new LongestStretch();
    private long firstFrame;
    private @Nullable Engine plain;
    private @Nullable Engine otherBuild;
    private @Nullable TickFailedException failure;
    private @Nullable ReplayMismatchException mismatch;

    private record Run(RunVariant variant, Engine engine, CallRendezvous rendezvous) {
        @Nullable
        TickFailedException step() {
            rendezvous.startFrame(engine.service(TickControl.class));
            return LockstepRuns.step(engine, variant);
        }
    }

    /**
     * What the comparison has found.
     *
     * @param differences at most one for each variant; variants that differ at the same place share one
     * @param agreeing the variants that agreed with the plain run to its end
     * @param skipped the variants that this game or its backend cannot run, each with the reason
     * @param failure what a function of the plain run threw, which ended the comparison
     * @param mismatch where the plain run parted from the recording that it replays
     */
    public record Result(
            long frames,
            List<RunDifference> differences,
            List<RunVariant> agreeing,
            Map<RunVariant, String> skipped,
            Optional<TickFailedException> failure,
            Optional<ReplayMismatchException> mismatch) {}

    private LockstepRuns(Function<RunVariant, Engine.Builder> builders) {
        this.builders = builders;
    }

    /**
     * Compares the variants until all have differed, the run ends, or a number of frames have run.
     *
     * @param builders gives a new builder for each engine, with the plugins of the variant's build
     * @param process starts the JVM of {@link RunVariant#LOAD}, which is tried last, if all else agrees
     * @param progress is told of each frame
     */
    public static Result compare(
            Function<RunVariant, Engine.Builder> builders,
            List<RunVariant> variants,
            long frames,
            FreshProcess process,
            LongConsumer progress) {
        try (LockstepRuns runs = new LockstepRuns(builders)) {
            return runs.compare(variants, frames, process, progress);
        }
    }

    /** Closes the engines newest first, since the later ones use the classes of the first. */
    @Override
    public void close() {
        if (!open.isEmpty()) {
            Engine oldest = open.removeLast();
            try (oldest) {
                close();
            }
        }
    }

    private Result compare(List<RunVariant> variants, long frames, FreshProcess process, LongConsumer progress) {
        Engine first = keep(newBuilder(RunVariant.PLAIN)
                .onReplayMismatch(found -> mismatch = found)
                .build());
        plain = first;
        firstFrame = first.playedFrames();
        for (RunVariant variant : variants) {
            if (variant.equals(RunVariant.LOAD)) {
                continue;
            }
            CallRendezvous rendezvous = new CallRendezvous(System::nanoTime);
            Engine.Builder builder = newBuilder(variant).onWarning(repeated -> {});
            Engine engine = keep((variant.workers() > 0 ? builder.onTick(rendezvous) : builder).build());
            variant.applyTo(engine);
            if (needsPlainInput(variant)) {
                engine.stateForComparing().takeInputFrom(first.stateForComparing());
            }
            otherBuild = variant.change() == RunVariant.Change.BUILD ? engine : otherBuild;
            others.add(new Run(variant, engine, rendezvous));
        }
        open.forEach(this::keepSharedFields);
        compareAll(first, Map.of());
        while (!others.isEmpty()
                && first.playedFrames() - firstFrame < frames
                && !first.hasEnded()
                && failure == null) {
            progress.accept(first.playedFrames() - firstFrame + 1);
            failure = step(first, RunVariant.PLAIN);
            Map<Run, TickFailedException> failures = new HashMap<>();
            others.forEach(other -> failures.put(other, other.step()));
            compareAll(first, failures);
        }
        List<RunVariant> agreeing =
                new ArrayList<>(others.stream().map(Run::variant).toList());
        if (variants.contains(RunVariant.LOAD) && differences.isEmpty() && failure == null && loadAgrees(process)) {
            agreeing.add(RunVariant.LOAD);
        }
        return new Result(
                first.playedFrames() - firstFrame,
                List.copyOf(differences),
                List.copyOf(agreeing),
                Collections.unmodifiableMap(skipped),
                Optional.ofNullable(failure),
                Optional.ofNullable(mismatch));
    }

    private boolean loadAgrees(FreshProcess process) {
        // Whatever keeps a snapshot from being exact does the same to a save.
        String noRollback = skipped.get(RunVariant.ROLLBACK);
        if (noRollback != null) {
            skipped.put(RunVariant.LOAD, noRollback);
            return false;
        }
        FreshProcessLoad.Result result =
                FreshProcessLoad.check(newBuilder(RunVariant.PLAIN).onWarning(repeated -> {}), this, stretch, process);
        result.difference().ifPresent(differences::add);
        result.whySkipped().ifPresent(reason -> skipped.put(RunVariant.LOAD, reason));
        return result.difference().isEmpty() && result.whySkipped().isEmpty();
    }

    private void compareAll(Engine first, Map<Run, TickFailedException> failures) {
        stretch.add(first);
        StateDigest digest = first.stateForComparing().digest();
        for (Run other : List.copyOf(others)) {
            Optional<String> refusal = RunVariant.whyNoRollback(other.engine());
            if (refusal.isPresent()) {
                skipped.put(other.variant(), refusal.get());
                others.remove(other);
                continue;
            }
            Optional<RunDifference> found = explain(first, digest, other);
            RunDifference difference;
            if (found.isPresent()) {
                difference = found.get();
            } else if (!endsAlike(first, other.engine(), failures.get(other))) {
                difference = endedDifferently(first, other, failures.get(other));
            } else {
                continue;
            }
            if (difference.cause() == DifferenceCause.NOT_REPEATABLE) {
                // Every variant will differ for that reason, and an earlier one may have got the blame by chance.
                differences.removeIf(difference::isSameFault);
                differences.add(difference);
                others.clear();
                return;
            }
            others.remove(other);
            if (differences.stream().noneMatch(difference::isSameFault)) {
                differences.add(difference);
            }
        }
    }

    private Optional<RunDifference> explain(Engine first, StateDigest digest, Run other) {
        RunVariant variant = other.variant();
        return DifferenceTracer.agree(digest, other.engine().stateForComparing().digest(), variant)
                ? Optional.empty()
                : DifferenceTracer.explain(
                        this,
                        variant,
                        first.playedFrames(),
                        StateCopy.of(first, variant),
                        StateCopy.of(other.engine(), variant),
                        path -> true);
    }

    /** If several functions throw in a frame, the order decides which is reported, so that does not count. */
    private boolean endsAlike(Engine first, Engine other, @Nullable TickFailedException otherFailure) {
        return (failure == null) == (otherFailure == null) && first.exitCode().equals(other.exitCode());
    }

    /** A function has thrown or quit in only one of the runs, and has changed no state on the way. */
    private RunDifference endedDifferently(Engine first, Run other, @Nullable TickFailedException otherFailure) {
        List<String> functions = Stream.of(otherFailure, failure)
                .filter(Objects::nonNull)
                .map(TickFailedException::function)
                .distinct()
                .toList();
        return RunDifference.ofOutcome(
                first.playedFrames(),
                ending(first, failure),
                ending(other.engine(), otherFailure),
                functions,
                other.variant());
    }

    @Override
    public long firstFrame() {
        return firstFrame;
    }

    @Override
    public void run(RunVariant variant, Predicate<Engine> goOn) {
        try (Engine engine = newBuilder(variant)
                        .onWarning(repeated -> {})
                        .onTick(observed -> {})
                        .build();
                Engine inputSource = needsPlainInput(variant)
                        ? newBuilder(RunVariant.PLAIN).onWarning(repeated -> {}).build()
                        : null) {
            variant.applyTo(engine);
            keepSharedFields(engine);
            if (inputSource != null) {
                engine.stateForComparing().takeInputFrom(inputSource.stateForComparing());
            }
            boolean failed = false;
            while (goOn.test(engine) && !failed && !engine.hasEnded()) {
                if (inputSource != null) {
                    step(inputSource, RunVariant.PLAIN);
                }
                failed = step(engine, variant) != null;
            }
        }
    }

    /**
     * What a presentation feeds, such as an aim through a blended camera, rightly depends on the display. It is input,
     * so the variant with other presentations must be given the plain run's, as a replay is.
     */
    private boolean needsPlainInput(RunVariant variant) {
        // A restore may change what presentations show, too.
        return (variant.change() == RunVariant.Change.PRESENTATIONS || variant.restores())
                && !requireNonNull(plain).isReplay();
    }

    /** Variants share their classes, or a static field would be another field in each, and would never show. */
    private Engine.Builder newBuilder(RunVariant variant) {
        Engine.Builder builder = builders.apply(variant).onReplayMismatch(expected -> {});
        variant.applyTo(builder);
        Engine sameBuild = variant.change() == RunVariant.Change.BUILD ? otherBuild : plain;
        return sameBuild == null ? builder : builder.sharePluginClasses(sameBuild);
    }

    private void keepSharedFields(Engine engine) {
        if (otherBuild != null) {
            engine.stateForComparing()
                    .keepFieldsSharedBy(
                            List.of(requireNonNull(plain).stateForComparing(), otherBuild.stateForComparing()));
        }
    }

    private Engine keep(Engine engine) {
        open.push(engine);
        return engine;
    }

    /** Runs one frame, and returns what a function threw in it. */
    static @Nullable TickFailedException step(Engine engine, RunVariant variant) {
        long frame = engine.playedFrames() + 1;
        int hertz = engine.rate().orElse(Scene.DEFAULT_RATE);
        try {
            if (variant.change() != RunVariant.Change.PRESENTATIONS) {
                engine.runFrames(1, hertz);
                return null;
            }
            long elapsed = (long) (TickScheduler.fixedDeltaNanos(frame, hertz) * PRESENTATION_SHARE);
            // At the rate "display", presentations and frames go together.
            while (engine.rate().isPresent() && engine.playedFrames() < frame && !engine.hasEnded()) {
                engine.advance(elapsed, frame);
            }
            if (engine.playedFrames() < frame) {
                engine.runFrames(1, hertz);
            }
            return null;
        } catch (TickFailedException e) {
            return e;
        }
    }

    private static String ending(Engine engine, @Nullable TickFailedException thrown) {
        if (thrown != null) {
            return Data.of(thrown.function()) + " throws";
        }
        return engine.exitCode().isPresent()
                ? "the game quits with " + engine.exitCode().getAsInt()
                : "the game goes on";
    }
}
