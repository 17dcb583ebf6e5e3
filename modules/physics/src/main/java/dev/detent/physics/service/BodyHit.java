package dev.detent.physics.service;

import dev.detent.physics.Body;
import dev.detent.physics.Hit;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.validation.SavedValues;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import java.util.Comparator;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A hit as the backend reported it, in one object. Hits sort from near to far, and the order is total, so that the
 * order in which a backend finds them changes no result.
 *
 * @param reported the distance, or minus the depth of an overlap at the start
 */
@Rewound
record BodyHit(
        SimulatedBody target, float reported, float x, float y, float z, float normalX, float normalY, float normalZ)
        implements Hit, Comparable<BodyHit>, Stateful {
    /** The last keys choose between two parts of one body. */
    private static final Comparator<BodyHit> TIES = Comparator.<BodyHit, String>comparing(hit -> hit.target.name)
            .thenComparingDouble(BodyHit::normalX)
            .thenComparingDouble(BodyHit::normalY)
            .thenComparingDouble(BodyHit::normalZ)
            .thenComparingDouble(BodyHit::x)
            .thenComparingDouble(BodyHit::y)
            .thenComparingDouble(BodyHit::z);

    BodyHit(SimulatedBody target, float reported, Vector3fc point, Vector3fc normal) {
        this(target, reported, point.x(), point.y(), point.z(), normal.x(), normal.y(), normal.z());
    }

    static SavedType<BodyHit> savedType() {
        return SavedType.of(
                "physics.hit",
                BodyHit.class,
                (out, hit) -> {
                    out.object("body", hit.target);
                    out.number("distance", hit.reported);
                    out.floats("point", hit.x, hit.y, hit.z);
                    out.floats("normal", hit.normalX, hit.normalY, hit.normalZ);
                },
                in -> new BodyHit(
                        in.object("body", SimulatedBody.class),
                        in.finiteFloat("distance"),
                        SavedValues.vector(in, "point"),
                        SavedValues.vector(in, "normal")));
    }

    @Override
    public Body body() {
        return target.component;
    }

    @Override
    public float distance() {
        return Math.max(0, reported);
    }

    @Override
    public Vector3f point(Vector3f dest) {
        return dest.set(x, y, z);
    }

    @Override
    public Vector3f normal(Vector3f dest) {
        return dest.set(normalX, normalY, normalZ);
    }

    @Override
    public int compareTo(BodyHit other) {
        return reported < other.reported ? -1 : reported > other.reported ? 1 : TIES.compare(this, other);
    }

    @Override
    public String toString() {
        return "hit on " + Data.of(target.name) + " after " + distance() + " m";
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.reference("body", target);
        visitor.number("distance", reported);
        visitor.vector("point", x, y, z);
        visitor.vector("normal", normalX, normalY, normalZ);
    }
}
