package dev.detent.physics.service;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.physics.step.StepState;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Keeps only the nearest hit. That answers most rays, at far less cost than {@link NearestHits}. */
final class FirstHit implements QueryReport {
    @Nullable
    BodyHit nearest;

    private final StepState state;

    FirstHit(StepState state) {
        this.state = state;
    }

    @Override
    public void hit(BodyId id, float distance, Vector3fc point, Vector3fc normal) {
        if (distance <= reach()) {
            BodyHit hit = new BodyHit(state.bodies.get(id), distance, point, normal);
            if (nearest == null || hit.compareTo(nearest) < 0) {
                nearest = hit;
            }
        }
    }

    @Override
    public float reach() {
        return nearest == null ? Float.POSITIVE_INFINITY : nearest.distance();
    }
}
