package dev.detent.benchmarks.crowd;

/** Is copied at run time to make each class of Ashley component. */
public final class AshleyCounterTemplate extends AshleyCrowd.Counter {
    @Override
    AshleyCrowd.Counter another() {
        return new AshleyCounterTemplate();
    }
}
