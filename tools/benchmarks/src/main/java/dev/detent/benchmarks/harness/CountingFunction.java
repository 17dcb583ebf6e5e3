package dev.detent.benchmarks.harness;

import dev.detent.tick.TickFunction;
import java.lang.invoke.MethodHandles;

/**
 * A trivial tick function, which counts its ticks and adds up the deltas. It is a class, since the plain loops that it
 * is compared with call through a class faster than through an interface.
 */
public abstract class CountingFunction implements TickFunction {
    int ticks;
    float elapsed;

    /** One instance each of a number of distinct classes. */
    public static CountingFunction[] prototypes(int classes) {
        return ClassCopies.of(MethodHandles.lookup(), CountingFunctionTemplate.class, CountingFunction.class, classes)
                .stream()
                .map(ClassCopies::create)
                .toArray(CountingFunction[]::new);
    }

    /** Does the work. */
    public abstract void update(float deltaSeconds);

    /** A new instance of the same class. */
    public abstract CountingFunction another();

    /** How often it has done the work. */
    public final int ticks() {
        return ticks;
    }
}
