package dev.detent.benchmarks.contest;

import dev.detent.tick.TickFunction;
import java.lang.invoke.MethodHandles;

/**
 * The trivial work: count the tick and add up the delta. Plain loops call it through a class, which beats an interface.
 */
public abstract class Behaviour implements TickFunction {
    int ticks;
    float elapsed;

    /** One instance each of so many distinct classes. */
    public static Behaviour[] prototypes(int classes) {
        return Copies.of(MethodHandles.lookup(), BehaviourTemplate.class, Behaviour.class, classes).stream()
                .map(Copies::create)
                .toArray(Behaviour[]::new);
    }

    /** Does the work. */
    public abstract void update(float deltaSeconds);

    /** A new instance of the same class. */
    public abstract Behaviour another();

    /** How often it has done the work. */
    public final int ticks() {
        return ticks;
    }
}
