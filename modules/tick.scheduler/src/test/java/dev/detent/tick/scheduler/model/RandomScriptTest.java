package dev.detent.tick.scheduler.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.scheduler.TickScheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays seeded scripts through the real scheduler and the reference. {@code -Ddetent.seeds=N} plays more. */
class RandomScriptTest {
    private static final int SEEDS = Integer.getInteger("detent.seeds", 24);
    private static final int FRAMES = 40;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRulesHoldAndTheOrderIsTheSameAtEveryWorkerCount(int seed) {
        List<List<String>> alone = play(seed, 0);

        assertThat(alone).as("the play has calls").anyMatch(order -> !order.isEmpty());
        assertThat(play(seed, 1)).isEqualTo(alone);
        assertThat(play(seed, 3)).isEqualTo(alone);
    }

    private static List<List<String>> play(int seed, int workers) {
        RandomScript script = new RandomScript(seed);
        TickScheduler.Builder builder = TickScheduler.builder().workers(workers);
        ReferenceScheduler reference = new ReferenceScheduler(script);
        List<List<String>> orders = new ArrayList<>();
        try (RealSchedulerRun real = new RealSchedulerRun(script, seed % 4 == 3 ? builder.shuffle(seed) : builder)) {
            for (int frame = 1; frame <= FRAMES; frame++) {
                RecordedFrame recording = real.play(frame, reference.registered());
                try {
                    reference.verifyFrame(recording);
                } catch (AssertionError e) {
                    throw new AssertionError(
                            "Seed " + seed + ", " + workers + " workers, frame " + frame + ": " + e, e);
                }
                orders.addAll(List.of(recording.order, recording.applied, recording.failures));
            }
        }
        return orders;
    }
}
