package dev.detent.benchmarks.physics;

import dev.detent.tick.TickGroup;

/** The sides of the comparisons. */
enum Side {
    DETENT("Detent, no worker"),
    DETENT_WITH_WORKER("Detent, one worker"),
    BARE("Bare physx-jni"),
    MINIE("Minie"),
    BEFORE("Gameplay in PRE_PHYSICS"),
    BESIDE("Gameplay in DURING_PHYSICS");

    final String title;

    Side(String title) {
        this.title = title;
    }

    Pile create(Pit pit, long gameplayNanos) {
        return switch (this) {
            case DETENT -> new DetentPile(pit, 0, TickGroup.PRE_PHYSICS, 0);
            case DETENT_WITH_WORKER -> new DetentPile(pit, 1, TickGroup.PRE_PHYSICS, 0);
            case BARE -> new BarePile(pit);
            case MINIE -> new MiniePile(pit);
            case BEFORE -> new DetentPile(pit, 1, TickGroup.PRE_PHYSICS, gameplayNanos);
            case BESIDE -> new DetentPile(pit, 1, TickGroup.DURING_PHYSICS, gameplayNanos);
        };
    }
}
