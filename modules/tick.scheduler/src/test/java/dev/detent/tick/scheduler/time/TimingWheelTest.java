package dev.detent.tick.scheduler.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingWheelTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 12, 22, 34, 46, 52})
    void expiresExactlyWhatIsDueAtEveryScale(int bits) {
        SplittableRandom random = new SplittableRandom(bits);
        Map<Integer, Long> deadlines = new HashMap<>();
        TimingWheel wheel = new TimingWheel(bits < 20 ? 0 : 20, deadlines::get);
        long now = 0;
        for (int step = 0; step < 2000; step++) {
            for (int change = 0; change < 5; change++) {
                int id = random.nextInt(300);
                if (deadlines.remove(id) != null) {
                    wheel.remove(id);
                } else {
                    deadlines.put(id, Math.max(0, now - 2 + span(random, bits + 4)));
                    wheel.add(id, deadlines.get(id));
                }
            }
            now += span(random, bits);
            IntList due = new IntList();

            wheel.expire(now, due);

            long time = now;
            List<Integer> expected = deadlines.keySet().stream()
                    .filter(id -> deadlines.get(id) <= time)
                    .sorted()
                    .toList();
            assertThat(IntStream.range(0, due.size())
                            .map(due::get)
                            .sorted()
                            .boxed()
                            .toList())
                    .isEqualTo(expected);
            expected.forEach(deadlines::remove);
        }
    }

    private static long span(SplittableRandom random, int maxBits) {
        return random.nextLong(1L << random.nextInt(maxBits + 1));
    }
}
