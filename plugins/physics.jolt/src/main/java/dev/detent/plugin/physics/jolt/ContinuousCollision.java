package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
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

    /** A body that is not swept itself is looked for no further than this from where it has ended up, in metres. */
    private static final float MAX_OTHER_TRAVEL = 2;

    private final JoltBodies bodies;
    private final PairRules rules;
    private final BitSet wanted = new BitSet();

    /** The bounds of the fast bodies' paths, in the order of their indices. */
    private final Map<JoltBody, WorldBounds> paths = new LinkedHashMap<>();

    private float longestOtherTravel;

    ContinuousCollision(JoltBodies bodies, PairRules rules) {
        this.bodies = bodies;
        this.rules = rules;
    }

    void setWanted(JoltBody body, boolean on) {
        wanted.set(body.index(), on);
    }

    void afterStep(BitSet moved) {

        bodies.forEach(wanted, body -> {
            if (moved.get(body.index())
                    && body.centre.distance(body.earlierCentre) > SWEPT_FROM * body.shape.innerRadius) {
                paths.put(body, pathOf(body, moved));
            }
        });
        if (paths.isEmpty()) {
            return;
        }
        longestOtherTravel = 0;
        bodies.forEach(moved, body -> {
            if (!paths.containsKey(body)) {
                longestOtherTravel = Math.max(
                        longestOtherTravel, Math.min(MAX_OTHER_TRAVEL, body.centre.distance(body.earlierCentre)));
            }
        });
        paths.keySet().forEach(body -> stopAtFirstHit(body, moved));
        paths.clear();
    }

    private void stopAtFirstHit(JoltBody body, BitSet moved) {
        JoltBody first = null;
        float earliest = 1;
        BitSet near = nearPath(body, moved);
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
        if (paths.containsKey(first)) {
            moveBack(first, earliest, new Vector3f());
            moveBack(body, earliest, new Vector3f());
        } else {
            moveBack(body, earliest, travelOf(first, moved));
        }
    }

    /** The bodies whose paths come near its own. The broad phase knows only where each has ended up. */
    private BitSet nearPath(JoltBody body, BitSet moved) {
        WorldBounds path = requireNonNull(paths.get(body));
        WorldBounds around = path.grownBy(longestOtherTravel);
        BitSet near = new BitSet();
        bodies.forEachIn(around, body, other -> {
            if (around.overlaps(WorldBounds.of(other, 0)) && path.overlaps(pathOf(other, moved))) {
                near.set(other.index(), rules.collide(body, other));
            }
        });
        paths.forEach((other, otherPath) -> {
            if (other != body && path.overlaps(otherPath)) {
                near.set(other.index(), rules.collide(body, other));
            }
        });
        return near;
    }

    private static WorldBounds pathOf(JoltBody body, BitSet moved) {
        WorldBounds end = WorldBounds.of(body, 0);
        Vector3f travel = travelOf(body, moved);
        return new WorldBounds(
                end.min().sub(travel, new Vector3f()).min(end.min()),
                end.max().sub(travel, new Vector3f()).max(end.max()));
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
