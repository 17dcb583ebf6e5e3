package dev.detent.plugin.physics.jolt;

import java.util.BitSet;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * After a step, moves each fast body back to where it first met something. The next step then finds an ordinary
 * contact. Jolt's own continuous collision is not used: of two bodies that are hit at once, it takes the one that its
 * broad phase lists first, and that order is no part of a state.
 */
final class ContinuousCollision {
    /** A body is swept if it has gone further than this part of its inner radius. */
    private static final float SWEPT_FROM = 0.75f;

    /** A hit counts if the body would have gone further into the surface than this part. */
    private static final float TOLERATED = 0.25f;

    /** By how much the swept shape is thinner, in metres, so that it does not meet the floor that it slides on. */
    private static final float SHRINK = 0.01f;

    private final JoltBodies bodies;
    private final PairRules rules;
    private final BitSet wanted = new BitSet();
    private final BitSet fast = new BitSet();

    ContinuousCollision(JoltBodies bodies, PairRules rules) {
        this.bodies = bodies;
        this.rules = rules;
    }

    void setWanted(JoltBody body, boolean on) {
        wanted.set(body.index(), on);
    }

    void afterStep(BitSet moved) {
        fast.clear();
        bodies.forEach(wanted, body -> {
            if (moved.get(body.index())
                    && body.centre.distance(body.earlierCentre) > SWEPT_FROM * body.shape.innerRadius) {
                fast.set(body.index());
            }
        });
        bodies.forEach(fast, body -> stopAtFirstHit(body, moved));
    }

    private void stopAtFirstHit(JoltBody body, BitSet moved) {
        JoltBody first = null;
        float earliest = 1;
        BitSet near = nearPath(body);
        for (int index = near.nextSetBit(0); index >= 0; index = near.nextSetBit(index + 1)) {
            float fraction = fractionOfHit(body, bodies.at(index), travelOf(bodies.at(index), moved));
            if (fraction < earliest) {
                earliest = fraction;
                first = bodies.at(index);
            }
        }
        if (first == null) {
            return;
        }
        if (fast.get(first.index())) {
            moveBack(first, earliest, new Vector3f());
            moveBack(body, earliest, new Vector3f());
        } else {
            moveBack(body, earliest, travelOf(first, moved));
        }
    }

    private BitSet nearPath(JoltBody body) {
        WorldBounds end = WorldBounds.of(body, 0);
        Vector3f back = body.earlierCentre.sub(body.centre, new Vector3f());
        WorldBounds path = new WorldBounds(
                end.min().add(back, new Vector3f()).min(end.min()),
                end.max().add(back, new Vector3f()).max(end.max()));
        BitSet near = new BitSet();
        bodies.forEachIn(path, body, other -> {
            if (rules.collide(body, other) && path.overlaps(WorldBounds.of(other, 0))) {
                near.set(other.index());
            }
        });
        return near;
    }

    /** The sweep is that of the body as the other sees it. */
    private float fractionOfHit(JoltBody body, JoltBody other, Vector3fc otherTravel) {
        Vector3f start = body.earlierCentre.add(otherTravel, new Vector3f());
        float radius = body.shape.innerRadius;
        return bodies.tester.firstImpact(
                new ShapeTester.PlacedShape(body.shape.reference, start, body.rotation),
                1 - Math.min(0.1f, SHRINK / radius),
                body.centre.sub(start, new Vector3f()),
                TOLERATED * radius,
                other);
    }

    /** After the hit, the body is carried along for the rest of the other's travel. */
    private void moveBack(JoltBody body, float fraction, Vector3fc otherTravel) {
        Vector3f back = body.earlierCentre.add(otherTravel, new Vector3f()).sub(body.centre);
        Vector3f origin = body.origin(new Vector3f()).fma(1 - fraction, back);
        if (origin.length() < JoltBody.FURTHEST / 2) {
            bodies.place(body, origin, body.rotation);
        }
    }

    private static Vector3f travelOf(JoltBody body, BitSet moved) {
        return moved.get(body.index()) ? body.centre.sub(body.earlierCentre, new Vector3f()) : new Vector3f();
    }
}
