package dev.detent.engine.verify;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.state.EngineState;
import dev.detent.engine.verify.WriteTrace.Write;
import dev.detent.state.walk.StateDigest;
import dev.detent.state.walk.StateListing;
import dev.detent.state.walk.StatePath;
import dev.detent.state.walk.ValueDifference;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Traces one difference between two runs to its function. It runs both again with a {@link WriteTrace}, and finds the
 * first write that differs. If the runs differ in their order, {@link OrderBisection} then finds the pair of functions.
 */
final class DifferenceTracer {
    /** Each call costs a digest of the watched actors, so there are limits: for one frame, and for all frames. */
    private static final int MAX_WATCHED = 256;

    private static final int MAX_WATCHED_THROUGHOUT = 8;
    private static final int MAX_SUSPECTS = 4;

    private static final Pattern NUMBER = Pattern.compile("#\\d+(?=/|$)");

    private static final Comparator<FirstWrite> EARLIEST =
            Comparator.comparingInt(FirstWrite::step).thenComparingInt(write -> rank(write.path()));

    private final GameRerun rerun;
    private final RunVariant variant;
    private final long frame;
    private final StateCopy plainCopy;
    private final StateCopy otherCopy;

    /** The most telling first. */
    private final List<ValueDifference> found;

    private record FirstWrite(StatePath path, Write write, int step) {}

    private DifferenceTracer(
            GameRerun rerun,
            RunVariant variant,
            long frame,
            StateCopy plainCopy,
            StateCopy otherCopy,
            List<ValueDifference> found) {
        this.plainCopy = plainCopy;
        this.otherCopy = otherCopy;
        this.rerun = rerun;
        this.variant = variant;
        this.frame = frame;
        this.found = found.stream()
                .sorted(Comparator.comparingInt(difference -> rank(difference.path())))
                .toList();
    }

    /**
     * The values in which a variant's state differs from the plain run's, without those that the variant may change.
     */
    private static List<ValueDifference> compare(StateListing plain, StateListing other, RunVariant variant) {
        return plain.differencesTo(other).stream()
                .filter(difference -> counts(difference.path(), variant))
                .toList();
    }

    /** Whether a variant's digest shows that its state is the plain run's. */
    static boolean agree(StateDigest plain, StateDigest other, RunVariant variant) {
        return variant.shuffle().isPresent() ? plain.content() == other.content() : plain.equals(other);
    }

    /** Explains how a variant's state differs from the plain run's after a frame, if it does in a watched value. */
    static Optional<RunDifference> explain(
            GameRerun rerun,
            RunVariant variant,
            long frame,
            StateCopy plain,
            StateCopy other,
            Predicate<StatePath> watched) {
        List<ValueDifference> found = compare(plain.state(), other.state(), variant).stream()
                .filter(difference -> watched.test(difference.path()))
                .toList();
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(new DifferenceTracer(rerun, variant, frame, plain, other, found).explain());
    }

    private RunDifference explain() {
        ValueDifference first = found.get(0);
        if (frame == rerun.firstFrame()) {
            StatePath path = first.path();
            // No function has run, so a component's factory or its begin has set the value.
            List<String> owner =
                    path.component().isEmpty() ? List.of() : List.of(path.actor() + "/" + path.component());
            return report(
                    first,
                    owner,
                    variant.change() == RunVariant.Change.BUILD || variant.change() == RunVariant.Change.LOAD
                            ? DifferenceCause.likelyFor(variant)
                            : DifferenceCause.NOT_REPEATABLE);
        }
        EngineState.Selection watched = select(MAX_WATCHED);
        WriteTrace plain = WriteTrace.of(rerun, RunVariant.PLAIN, watched, frame, frame);
        if (variant.change() == RunVariant.Change.LOAD) {
            // The other process has ended, so only the plain run can be watched.
            return report(first, writersOf(first.path(), plain), DifferenceCause.NOT_SAVED);
        }
        WriteTrace other = WriteTrace.of(rerun, variant, watched, frame, frame);
        Optional<FirstWrite> write = firstDifferentWrite(plain, other);
        if (write.isEmpty()) {
            return explainUnrepeated(plain);
        }
        StatePath path = write.get().path();
        boolean repeated = repeats(path, plain, other);
        if (repeated && variant.shuffle().isPresent()) {
            return explainOrder(write.get(), plain, other, watched);
        }
        return report(
                valueAt(path),
                named(Stream.of(write.get().write().function())),
                repeated ? DifferenceCause.likelyFor(variant.onOneThread()) : DifferenceCause.NOT_REPEATABLE);
    }

    /** Whether both runs have given a value again. A run with workers need not, since it is traced without them. */
    private boolean repeats(StatePath path, WriteTrace plain, WriteTrace other) {
        ValueDifference before = valueAt(path);
        return !before.path().equals(path)
                || (before.first().equals(requireNonNull(plain.result).valueAt(path))
                        && (variant.workers() > 0
                                || before.second()
                                        .equals(requireNonNull(other.result).valueAt(path))));
    }

    private RunDifference explainOrder(
            FirstWrite write, WriteTrace plain, WriteTrace other, EngineState.Selection watched) {
        StatePath path = write.path();
        String expected = requireNonNull(plain.result).valueAt(path);
        OrderBisection bisection = new OrderBisection(rerun, watched, frame, path, expected);
        if (!bisection.repeats()) {
            // Any order then seems to matter.
            return report(valueAt(path), named(Stream.of(write.write().function())), DifferenceCause.NOT_REPEATABLE);
        }
        List<String> pair = bisection.findPair(plain.callOrder, other.callOrder);
        DifferenceCause cause;
        if (isNumbering(path.actor(), plain)) {
            cause = DifferenceCause.SPAWN_NUMBERING;
        } else if (pair.isEmpty()) {
            cause = DifferenceCause.UNPROMISED_ORDER;
        } else {
            cause = pair.stream().anyMatch(plain.onWorkers::contains)
                    ? DifferenceCause.RACE
                    : DifferenceCause.MISSING_PREREQUISITE;
        }
        // Of a value's many writers, the first to write a different value may be one whose order does not matter.
        List<String> writers = writersOf(path, plain);
        String firstWriter = write.write().function();
        String blamed = pair.contains(firstWriter)
                ? firstWriter
                : pair.stream().filter(writers::contains).findFirst().orElse(firstWriter);
        return report(valueAt(path), named(Stream.concat(Stream.of(blamed), pair.stream())), cause);
    }

    /**
     * On one thread, the two runs agree in this frame. So the cause is a race, or something that happens only now and
     * then.
     */
    private RunDifference explainUnrepeated(WriteTrace plain) {
        for (ValueDifference difference : variant.workers() > 0 ? found : List.<ValueDifference>of()) {
            List<String> racing = writersOf(difference.path(), plain).stream()
                    .filter(plain.onWorkers::contains)
                    .toList();
            if (!racing.isEmpty()) {
                return report(difference, racing, DifferenceCause.RACE);
            }
        }
        ValueDifference first = found.get(0);
        List<String> writers = writersOf(first.path(), plain);
        // A function on the game thread can race too, with one that runs beside it.
        boolean race = variant.workers() > 0 && !plain.onWorkers.isEmpty();
        if (writers.isEmpty()) {
            WriteTrace throughout = WriteTrace.of(
                    rerun,
                    variant,
                    select(MAX_WATCHED_THROUGHOUT),
                    rerun.firstFrame() + 1,
                    frame + Math.max(frame - rerun.firstFrame(), 600));
            writers = writersOf(first.path(), throughout);
            race &= writers.isEmpty() || writers.stream().anyMatch(plain.onWorkers::contains);
        }
        return report(first, writers, race ? DifferenceCause.RACE : DifferenceCause.NOT_REPEATABLE);
    }

    private Optional<FirstWrite> firstDifferentWrite(WriteTrace plain, WriteTrace other) {
        if (plain.result == null || other.result == null) {
            return Optional.empty();
        }
        return compare(plain.result, other.result, variant).stream()
                .map(ValueDifference::path)
                .flatMap(path -> firstDifferentWrite(path, plain.writesTo(path), other.writesTo(path)).stream())
                .min(EARLIEST)
                .map(write -> isPhysics(write.write()) ? blameCommand(write, plain, other) : write);
    }

    /**
     * A command to a body, such as an impulse, is gone by the frame's end, so only its effect differs there. This gives
     * that effect to the function whose command the physics took with another value.
     */
    private static FirstWrite blameCommand(FirstWrite effect, WriteTrace plain, WriteTrace other) {
        return Stream.concat(plain.writtenPaths().stream(), other.writtenPaths().stream())
                .filter(path ->
                        !path.isOrder() && !valueTaken(plain.writesTo(path)).equals(valueTaken(other.writesTo(path))))
                .flatMap(path -> firstDifferentWrite(path, plain.writesTo(path), other.writesTo(path)).stream())
                .filter(command -> !isPhysics(command.write()))
                .min(EARLIEST.thenComparing(FirstWrite::path))
                .map(command -> new FirstWrite(effect.path(), command.write(), command.step()))
                .orElse(effect);
    }

    /** The value that gameplay had written when the physics first overwrote it. */
    private static Optional<String> valueTaken(List<Write> writes) {
        return IntStream.range(1, writes.size())
                .filter(i -> isPhysics(writes.get(i)) && !isPhysics(writes.get(i - 1)))
                .mapToObj(i -> writes.get(i - 1).after())
                .findFirst();
    }

    private static boolean isPhysics(Write write) {
        return write.function().startsWith("physics.") || write.function().startsWith("physics: ");
    }

    /** An effect comes after its cause in both runs, so the later of the two steps orders them. */
    private static Optional<FirstWrite> firstDifferentWrite(StatePath path, List<Write> plain, List<Write> other) {
        for (int i = 0; i < Math.max(plain.size(), other.size()); i++) {
            if (i == plain.size() || i == other.size()) {
                Write only = i == plain.size() ? other.get(i) : plain.get(i);
                return Optional.of(new FirstWrite(path, only, only.step()));
            }
            if (!plain.get(i).after().equals(other.get(i).after())) {
                return Optional.of(new FirstWrite(
                        path,
                        other.get(i),
                        Math.max(plain.get(i).step(), other.get(i).step())));
            }
        }
        return Optional.empty();
    }

    /**
     * Whether an actor is new in this frame, and it or a differing actor that asked for the same name has got a number.
     */
    private boolean isNumbering(String actor, WriteTrace plain) {
        String wanted = NUMBER.matcher(actor).replaceAll("");
        return !actor.isEmpty()
                && !plain.actorsBefore.contains(actor)
                && found.stream()
                        .map(difference -> difference.path().actor())
                        .anyMatch(name -> !name.equals(wanted)
                                && NUMBER.matcher(name).replaceAll("").equals(wanted));
    }

    private EngineState.Selection select(int maxActors) {
        Set<String> actors = actors().limit(maxActors).collect(Collectors.toSet());
        return new EngineState.Selection(
                actors,
                found.stream().anyMatch(difference -> difference.path().actor().isEmpty()));
    }

    private Stream<String> actors() {
        return found.stream()
                .map(difference -> difference.path().actor())
                .filter(name -> !name.isEmpty())
                .distinct();
    }

    private ValueDifference valueAt(StatePath path) {
        return found.stream()
                .filter(difference -> difference.path().equals(path))
                .findFirst()
                .orElse(found.get(0));
    }

    private RunDifference report(ValueDifference difference, List<String> functions, DifferenceCause cause) {
        StatePath path = difference.path();
        return new RunDifference(
                frame,
                path.actor(),
                path.component(),
                path.field(),
                difference.first(),
                difference.second(),
                functions,
                actors().filter(name -> !name.equals(path.actor())).sorted().toList(),
                suspectTransients(path.actor()),
                variant,
                cause);
    }

    /** Names some transient fields that may be the cause, those of one actor first. */
    private List<String> suspectTransients(String actor) {
        // A flag that the frame sets is the same in both runs, but the frame's second run has found it set.
        Optional<StateCopy> before = variant.change() == RunVariant.Change.ROLLBACK && frame > rerun.firstFrame()
                ? StateCopy.ofPlainRun(rerun, frame - 1, variant)
                : Optional.empty();
        Stream<StatePath> written = before.stream()
                .flatMap(plainCopy::transientsThatDiffer)
                .filter(path -> path.actor().equals(actor));
        return Stream.concat(plainCopy.transientsThatDiffer(otherCopy), written)
                .distinct()
                .sorted(Comparator.comparing(path -> !path.actor().equals(actor)))
                .limit(MAX_SUSPECTS)
                .map(StatePath::toString)
                .toList();
    }

    private static List<String> writersOf(StatePath path, WriteTrace trace) {
        return named(trace.writesTo(path).stream().map(Write::function));
    }

    private static List<String> named(Stream<String> functions) {
        return functions.filter(name -> !name.isEmpty()).distinct().toList();
    }

    private static boolean counts(StatePath path, RunVariant variant) {
        return !path.isOrder() || variant.shuffle().isEmpty();
    }

    /** A game's own fields say most, then poses, and least the SDK's bookkeeping. */
    private static int rank(StatePath path) {
        String field = path.field();
        if (path.isOrder()) {
            return 4;
        }
        if (field.equals("class")
                || field.equals("random")
                || field.startsWith("tick.")
                || field.startsWith("drawn")
                || path.component().equals("body")) {
            return 3;
        }
        if (path.actor().isEmpty()) {
            return 2;
        }
        return path.component().isEmpty() ? 1 : 0;
    }
}
