package dev.detent.benchmarks.crowd;

/** The source of every Ashley component class. */
public final class AshleyDataTemplate extends AshleySide.State {
    @Override
    AshleySide.State another() {
        return new AshleyDataTemplate();
    }
}
