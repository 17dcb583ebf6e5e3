package dev.detent.benchmarks.scheduler.counting;

/** The class that is copied to make each distinct Ashley component. */
public final class AshleyCounterTemplate extends AshleyTickWorkload.Counter {
    @Override
    AshleyTickWorkload.Counter another() {
        return new AshleyCounterTemplate();
    }
}
