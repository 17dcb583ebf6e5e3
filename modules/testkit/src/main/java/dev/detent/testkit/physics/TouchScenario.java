package dev.detent.testkit.physics;

/** The body of a case that starts with a ball already on a floor or inside a trigger, which is the scenery. */
interface TouchScenario {
    void run(PhysicsTestWorld world, TestBody scenery, TestBody ball);
}
