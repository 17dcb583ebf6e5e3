package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointSpec;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A joint. The world stands in it as a static body at the origin. */
final class Link {
    /** A frame in a body's own space. */
    record End(Body body, Vector3dc position, Quaterniondc rotation) {
        Vector3d anchor() {
            return body.toWorld(position);
        }

        Quaterniond frame() {
            return new Quaterniond(body.rotation).mul(rotation);
        }

        Vector3d axis() {
            return new Vector3d(1, 0, 0).rotate(frame());
        }
    }

    final JointSpec spec;
    final End first;
    final End second;
    double motorSpeed;
    double motorTorque;

    Link(JointSpec spec, End first, End second) {
        this.spec = spec;
        this.first = first;
        this.second = second;
        motorSpeed = spec.motorSpeed();
        motorTorque = spec.motorTorque();
    }

    boolean joins(Body one, Body other) {
        return (first.body == one && second.body == other) || (first.body == other && second.body == one);
    }

    Body otherThan(Body body) {
        return first.body == body ? second.body : first.body;
    }

    /** The first end's turn about the axis, within half a turn either way. */
    double angle() {
        Quaterniond turn = second.frame().conjugate().mul(first.frame());
        return 2 * StrictMath.atan(turn.x / turn.w);
    }
}
