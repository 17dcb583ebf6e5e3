package dev.detent.physics.walk;

import dev.detent.physics.Shape;
import dev.detent.physics.step.Track;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Gives a character a new size. It grows in stages, since the shortest way out of a deep overlap may be through the
 * floor. Where there is no room, as under a low ceiling, it moves as the largest capsule that fits until there is.
 */
final class CapsuleFit {
    private static final int MAX_STAGES = 32;

    private final Slider slider;
    private final Feeler feeler;
    private final Depenetration depenetration;
    private final Vector3f fittedAt = new Vector3f();

    CapsuleFit(Slider slider, Feeler feeler, Depenetration depenetration) {
        this.slider = slider;
        this.feeler = feeler;
        this.depenetration = depenetration;
    }

    /** Takes as much of a size as there is room for, and returns the body that is in the way of the rest. */
    @Nullable
    Track resize(Shape.Capsule wanted) {
        if (slider.capsule().equals(wanted)) {
            return null;
        }
        float radius = Math.min(slider.radius(), wanted.radius());
        float height = Math.min(slider.capsule().height(), wanted.height());
        slider.reshape(new Shape.Capsule(radius, height));
        float growth = Math.max(wanted.radius() - radius, (wanted.height() - height) / 2);
        int stages = (int) Math.min(Math.ceil(4 * growth / radius), MAX_STAGES);
        for (int left = stages; left > 0; left--) {
            Shape.Capsule fitted = slider.capsule();
            fittedAt.set(slider.position);
            slider.reshape(left == 1 ? wanted : between(fitted, wanted, 1f / left));
            depenetration.makeRoom();
            Track obstacle = feeler.inside(slider.capsule(), slider.position);
            if (obstacle != null && feeler.distance < -Slider.GAP && !Feeler.isCharacter(obstacle)) {
                slider.reshape(fitted);
                slider.position.set(fittedAt);
                return obstacle;
            }
        }
        return null;
    }

    private static Shape.Capsule between(Shape.Capsule from, Shape.Capsule to, float share) {
        float height = from.height() + share * (to.height() - from.height());
        return new Shape.Capsule(Math.min(from.radius() + share * (to.radius() - from.radius()), height / 2), height);
    }
}
