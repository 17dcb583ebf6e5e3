package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import dev.detent.engine.state.EngineState;
import dev.detent.state.walk.StatePath;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Finds two functions whose order decides a value, given two orders of one frame that give different values. It tries
 * orders that lie between the two, by bisection, until two orders differ in one swap. So it also finds a function that
 * only supplies what the other reads.
 */
final class OrderBisection {
    private final GameRerun rerun;
    private final EngineState.Selection selection;
    private final long frame;
    private final StatePath path;
    private final String expected;

    /** {@code expected} is the value that the plain run has at a path after the frame. */
    OrderBisection(GameRerun rerun, EngineState.Selection selection, long frame, StatePath path, String expected) {
        this.rerun = rerun;
        this.selection = selection;
        this.frame = frame;
        this.path = path;
        this.expected = expected;
    }

    /** Whether the plain run gives the expected value again. */
    boolean repeats() {
        return givesExpected(List.of());
    }

    /** The names of the pair, in the plain run's order; empty if this frame's order is not the cause. */
    List<String> findPair(List<FunctionKey> plainOrder, List<FunctionKey> otherOrder) {
        List<FunctionKey> plain = among(plainOrder, otherOrder);
        List<FunctionKey> other = among(otherOrder, plainOrder);
        if (!givesExpected(plain) || givesExpected(other)) {
            return List.of();
        }
        int taken = lastGood(other.size(), count -> mixed(other.subList(0, count), plain));
        // Moving this one function to the front of the rest changes the value.
        List<FunctionKey> good = mixed(other.subList(0, taken), plain);
        int from = good.indexOf(other.get(taken));
        int steps = lastGood(from - taken, count -> moved(good, from, from - count));
        return from == taken
                ? List.of()
                : List.of(good.get(from - steps - 1).name(), good.get(from).name());
    }

    /**
     * Order 0 gives the expected value and order {@code bad} does not. Returns a number of which the same holds with
     * its successor.
     */
    private int lastGood(int bad, IntFunction<List<FunctionKey>> orders) {
        int low = 0;
        int high = bad;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (givesExpected(orders.apply(middle))) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean givesExpected(List<FunctionKey> order) {
        List<String> found = new ArrayList<>();
        rerun.run(RunVariant.PLAIN, engine -> {
            if (engine.playedFrames() == frame - 1) {
                force(order, engine);
            } else if (engine.playedFrames() == frame) {
                found.add(engine.stateForComparing().list(selection).valueAt(path));
            }
            return found.isEmpty();
        });
        return found.contains(expected);
    }

    /**
     * Chains the functions of each group by prerequisites. One that ends in a later group would move the rest there.
     */
    private static void force(List<FunctionKey> order, Engine engine) {
        Map<FunctionKey, TickHandle> functions = FunctionKey.ofAll(engine);
        Map<TickHandle, TickPlacement> placements = new IdentityHashMap<>();
        engine.plan().functions().forEach(placement -> placements.put(placement.handle(), placement));
        TickPlacement previous = null;
        for (FunctionKey key : order) {
            TickPlacement next = placements.get(functions.get(key));
            if (next == null || next.startGroup() != next.endGroup()) {
                continue;
            }
            if (previous != null
                    && previous.startGroup() == next.startGroup()
                    && previous.collection().equals(next.collection())) {
                try {
                    next.handle().addPrerequisite(previous.handle());
                } catch (IllegalArgumentException cycle) {
                    // Functions that share a name have changed places, so this pair keeps its own order.
                }
            }
            previous = next;
        }
    }

    private static List<FunctionKey> among(List<FunctionKey> order, List<FunctionKey> wanted) {
        return order.stream().filter(Set.copyOf(wanted)::contains).toList();
    }

    /** Both orders keep all prerequisites, so the start of one followed by the rest of the other does too. */
    private static List<FunctionKey> mixed(List<FunctionKey> start, List<FunctionKey> rest) {
        return Stream.concat(start.stream(), rest.stream()).distinct().toList();
    }

    private static List<FunctionKey> moved(List<FunctionKey> order, int from, int to) {
        List<FunctionKey> changed = new ArrayList<>(order);
        changed.add(to, changed.remove(from));
        return changed;
    }
}
