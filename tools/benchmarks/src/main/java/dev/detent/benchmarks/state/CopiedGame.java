package dev.detent.benchmarks.state;

/** A game that can be copied and put back. */
interface CopiedGame extends AutoCloseable {
    void frame();

    void snapshot();

    void restore();

    /** A sum over all positions and components, by which a restore is checked. */
    double checksum();

    @Override
    default void close() {}
}
