package dev.detent.physics.walk;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the dynamic bodies that a character is up against, and reports when that begins and ends. */
final class Neighbours implements QueryReport {
    /** Wider than the gap that it keeps, so that a body which it pushes along stays in touch. */
    private static final float REACH = 4 * Slider.GAP;

    private final Stepper stepper;
    private final Track own;
    private final Feeler feeler;
    private final Vector3f velocity = new Vector3f();
    private Shape.Capsule padded;
    private List<Track> before = new ArrayList<>();
    private List<Track> now = new ArrayList<>();

    Neighbours(Stepper stepper, Track own, Feeler feeler, Shape.Capsule capsule) {
        this.stepper = stepper;
        this.own = own;
        this.feeler = feeler;
        padded = Slider.pad(capsule, REACH);
    }

    void reshape(Shape.Capsule capsule) {
        padded = Slider.pad(capsule, REACH);
    }

    /** Looks round the place where the character has got to, with the velocity that it tried for. */
    void update(Vector3fc position, Vector3fc tried) {
        List<Track> spare = before;
        before = now;
        now = spare;
        now.clear();
        velocity.set(tried);
        feeler.around(padded, position, this);
        for (Track other : before) {
            if (!now.contains(other)) {
                stepper.part(own, other);
            }
        }
    }

    @Override
    public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
        Track other = stepper.track(body);
        if (other.spec().motion() == Motion.DYNAMIC && feeler.isSolid(other) && !now.contains(other)) {
            now.add(other);
            if (!before.contains(other)) {
                stepper.meet(own, other, point, normal, velocity);
            }
        }
    }
}
