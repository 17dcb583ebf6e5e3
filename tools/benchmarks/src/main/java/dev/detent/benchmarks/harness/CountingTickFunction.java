package dev.detent.benchmarks.harness;

import dev.detent.tick.TickFunction;
import java.lang.invoke.MethodHandles;

/**
 * A trivial tick function, which counts its ticks and adds up the deltas. It is a class, since the plain loops that it
 * is compared with call through a class faster than through an interface.
 */
public abstract class CountingTickFunction implements TickFunction {
    int ticks;
    float elapsed;

    /** One instance each of a number of distinct classes. */
    public static CountingTickFunction[] prototypes(int classes) {
        return ClassCopies.of(
                        MethodHandles.lookup(), CountingTickFunctionTemplate.class, CountingTickFunction.class, classes)
                .stream()
                .map(ClassCopies::create)
                .toArray(CountingTickFunction[]::new);
    }

    /** Does the work. */
    public abstract void update(float deltaSeconds);

    /** A new instance of the same class. */
    public abstract CountingTickFunction another();

    /** How often it has done the work. */
    public final int ticks() {
        return ticks;
    }
}
