package dev.detent.physics.character;

import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Gives a character's capsule a new size. It grows in stages, since the shortest way out of a deep overlap may be
 * through the floor. Where there is no room, as under a low ceiling, the character keeps the largest capsule that fits
 * until there is.
 */
final class CapsuleResizer {
    private static final int MAX_STAGES = 32;

    private final CapsuleMover mover;
    private final CharacterSweep sweep;
    private final Depenetration depenetration;
    private final Vector3f fittedAt = new Vector3f();

    CapsuleResizer(CapsuleMover mover, CharacterSweep sweep, Depenetration depenetration) {
        this.mover = mover;
        this.sweep = sweep;
        this.depenetration = depenetration;
    }

    /** Grows as far towards a size as there is room for, and returns the body that blocks the rest, if any. */
    @Nullable
    SimulatedBody resize(Shape.Capsule wanted) {
        if (mover.capsule().equals(wanted)) {
            return null;
        }
        float radius = Math.min(mover.radius(), wanted.radius());
        float height = Math.min(mover.capsule().height(), wanted.height());
        mover.reshape(new Shape.Capsule(radius, height));
        float growth = Math.max(wanted.radius() - radius, (wanted.height() - height) / 2);
        int stages = (int) Math.min(Math.ceil(4 * growth / radius), MAX_STAGES);
        for (int stagesLeft = stages; stagesLeft > 0; stagesLeft--) {
            Shape.Capsule fitted = mover.capsule();
            fittedAt.set(mover.position);
            mover.reshape(stagesLeft == 1 ? wanted : between(fitted, wanted, 1f / stagesLeft));
            depenetration.resolveOverlaps();
            SimulatedBody obstacle = sweep.deepestOverlap(mover.capsule(), mover.position);
            if (obstacle != null && sweep.distance < -CapsuleMover.SKIN && !CharacterSweep.isCharacter(obstacle)) {
                mover.reshape(fitted);
                mover.position.set(fittedAt);
                return obstacle;
            }
        }
        return null;
    }

    private static Shape.Capsule between(Shape.Capsule from, Shape.Capsule to, float fraction) {
        float height = from.height() + fraction * (to.height() - from.height());
        return new Shape.Capsule(
                Math.min(from.radius() + fraction * (to.radius() - from.radius()), height / 2), height);
    }
}
