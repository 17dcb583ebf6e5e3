package dev.detent.testkit;

import dev.detent.plugin.Data;
import dev.detent.tick.TickGroup;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;

/**
 * The calls to tick functions since {@link TestEngine#recordTicks}, in the order in which they started. An assertion
 * about a function that never ticked fails, so a misspelt name cannot pass. Safe on any thread.
 */
public final class TickLog {
    private final Queue<RecordedTick> ticks = new ConcurrentLinkedQueue<>();

    TickLog() {}

    /** Every call. */
    public List<RecordedTick> all() {
        return List.copyOf(ticks);
    }

    /** The calls to the functions with a name; empty if there were none. */
    public List<RecordedTick> of(String function) {
        return ticks.stream().filter(tick -> tick.function().equals(function)).toList();
    }

    /** Forgets the calls so far, and goes on recording. */
    public void clear() {
        ticks.clear();
    }

    /**
     * Asserts that these functions started in this order in every frame in which they ticked, and that each ticked in
     * the same frame as the next at least once. An order that nothing guarantees can hold by luck; a {@link
     * DeterministicTest} exposes that.
     */
    public void assertOrder(String first, String second, String... further) {
        List<String> order = new ArrayList<>(List.of(first, second));
        order.addAll(List.of(further));
        if (Set.copyOf(order).size() < order.size()) {
            throw new IllegalArgumentException("An order names each function once, but is " + order + ".");
        }
        for (int i = 1; i < order.size(); i++) {
            if (Collections.disjoint(Set.copyOf(frames(order.get(i - 1))), Set.copyOf(frames(order.get(i))))) {
                throw new AssertionError(
                        '"' + order.get(i - 1) + "\" and \"" + order.get(i) + "\" never ticked in the same frame.");
            }
        }
        List<RecordedTick> named =
                ticks.stream().filter(tick -> order.contains(tick.function())).toList();
        for (int i = 1; i < named.size(); i++) {
            RecordedTick earlier = named.get(i - 1);
            RecordedTick later = named.get(i);
            if (earlier.frame() == later.frame()
                    && order.indexOf(earlier.function()) > order.indexOf(later.function())) {
                throw new AssertionError("In frame " + later.frame() + ", \"" + earlier.function() + "\" ("
                        + earlier.group() + ") ran before \"" + later.function() + "\" (" + later.group()
                        + "); expected the order " + order + ".");
            }
        }
    }

    /** Asserts that every call to a function was in this group. */
    public void assertGroup(String function, TickGroup group) {
        for (RecordedTick tick : requireCalls(function)) {
            Assertions.assertEquals(group, tick.group(), "The group of \"" + function + "\" in frame " + tick.frame());
        }
    }

    /**
     * Asserts that a function ticked in exactly these frames. To assert that it never ticked, check that {@link #of} is
     * empty.
     */
    public void assertFrames(String function, long... frames) {
        Assertions.assertEquals(
                Arrays.stream(frames).boxed().toList(), frames(function), "The frames of \"" + function + '"');
    }

    /** Asserts that a function's calls had these deltas, to within the 1 ns by which they vary at a fixed rate. */
    public void assertDeltas(String function, Duration... deltas) {
        List<Duration> actual =
                requireCalls(function).stream().map(RecordedTick::delta).toList();
        boolean alike = actual.size() == deltas.length
                && IntStream.range(0, deltas.length)
                        .allMatch(i -> actual.get(i).minus(deltas[i]).abs().toNanos() <= 1);
        if (!alike) {
            Assertions.assertEquals(millis(List.of(deltas)), millis(actual), "The deltas of \"" + function + '"');
        }
    }

    void add(RecordedTick tick) {
        ticks.add(tick);
    }

    private List<Long> frames(String function) {
        return requireCalls(function).stream().map(RecordedTick::frame).toList();
    }

    private List<RecordedTick> requireCalls(String function) {
        List<RecordedTick> calls = of(function);
        if (calls.isEmpty()) {
            Set<String> names = ticks.stream().map(RecordedTick::function).collect(Collectors.toSet());
            throw new AssertionError("No such tick was recorded: "
                    + Data.of(function).unknown("function", names).getMessage());
        }
        return calls;
    }

    private static List<String> millis(List<Duration> deltas) {
        return deltas.stream()
                .map(delta -> BigDecimal.valueOf(delta.toNanos(), 6)
                                .stripTrailingZeros()
                                .toPlainString() + " ms")
                .toList();
    }
}
