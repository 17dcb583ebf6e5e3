package dev.detent.testkit.physics;

/** The rest of a case whose opening, shared with others, has set a ball on or in some scenery. */
interface Sequel {
    void run(Bench bench, Probe scenery, Probe ball);
}
