package dev.detent.benchmarks.physics;

import dev.detent.tick.TickGroup;

/** The engines and configurations that the physics benchmark compares. */
enum PhysicsBenchmarkSide {
    DETENT("Detent, no worker"),
    DETENT_WITH_WORKER("Detent, one worker"),
    BARE("Bare physx-jni"),
    MINIE("Minie"),
    BEFORE("Gameplay in PRE_PHYSICS"),
    BESIDE("Gameplay in DURING_PHYSICS");

    final String title;

    PhysicsBenchmarkSide(String title) {
        this.title = title;
    }

    BoxPileSimulation create(BoxPileScene pit, long gameplayNanos) {
        return switch (this) {
            case DETENT -> new DetentBoxPile(pit, 0, TickGroup.PRE_PHYSICS, 0);
            case DETENT_WITH_WORKER -> new DetentBoxPile(pit, 1, TickGroup.PRE_PHYSICS, 0);
            case BARE -> new BarePhysxPile(pit);
            case MINIE -> new MinieBoxPile(pit);
            case BEFORE -> new DetentBoxPile(pit, 1, TickGroup.PRE_PHYSICS, gameplayNanos);
            case BESIDE -> new DetentBoxPile(pit, 1, TickGroup.DURING_PHYSICS, gameplayNanos);
        };
    }
}
