package dev.detent.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.scheduler.TickScheduler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomStreamTest {
    @ParameterizedTest
    @ValueSource(longs = {0, -1, 42, Long.MIN_VALUE})
    void everyMethodGivesTheNumbersOfSplittableRandom(long seed) throws ReflectiveOperationException {
        List<Method> methods = Stream.of(RandomGenerator.class.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            RandomGenerator ours =
                    new RandomStream(seed, scheduler.registryForWorld().callers());
            RandomGenerator theirs = new SplittableRandom(seed);

            for (Method method : methods) {
                for (int call = 0; call < 20; call++) {
                    assertThat(call(method, ours)).as(method.toString()).isEqualTo(call(method, theirs));
                }
            }
        }
        assertThat(methods).hasSizeGreaterThan(25);
    }

    /** The arguments rise, so they do for a size, an origin and a bound, or a mean and a deviation. */
    private static Object call(Method method, RandomGenerator random) throws ReflectiveOperationException {
        Object[] arguments = new Object[method.getParameterCount()];
        Arrays.setAll(arguments, i -> method.getParameterTypes()[i] == byte[].class ? new byte[13] : 7 + 100 * i * i);
        Object result = method.invoke(random, arguments);
        if (result instanceof BaseStream<?, ?> stream) {
            Iterator<?> numbers = stream.iterator();
            return List.of(numbers.next(), numbers.next(), numbers.next());
        }
        return result == null ? arguments[0] : result;
    }
}
