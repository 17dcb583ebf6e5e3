package dev.detent.physics.step;

import java.util.EnumSet;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A contact or a trigger's overlap as it began. Its first body has the lower name, and its normal points to it. */
public final class Touch {
    public final Track first;
    public final Track second;
    public final Vector3fc point;
    public final Vector3fc normal;
    public final float approachSpeed;

    /** Who finds that it still holds. It ends when nobody does. */
    final Set<Touches.Witness> witnesses = EnumSet.noneOf(Touches.Witness.class);

    /** Whether each side's listeners know of it, and so are owed its end. For the game thread. */
    public boolean firstTold;

    public boolean secondTold;

    Touch(Track one, Track other, Vector3fc point, Vector3fc towardsOne, float approachSpeed) {
        boolean inOrder = one.name.compareTo(other.name) < 0;
        first = inOrder ? one : other;
        second = inOrder ? other : one;
        this.point = new Vector3f(point);
        normal = inOrder ? new Vector3f(towardsOne) : towardsOne.negate(new Vector3f());
        this.approachSpeed = approachSpeed;
    }

    /** The normal of a trigger's touch, which lies along the line from its position to its visitor's. */
    static Vector3f outOfTrigger(Vector3fc trigger, Vector3fc visitor) {
        Vector3f normal = visitor.sub(trigger, new Vector3f()).normalize();
        return normal.isFinite() ? normal : normal.set(0, 1, 0);
    }
}
