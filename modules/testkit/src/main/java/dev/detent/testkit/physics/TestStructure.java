package dev.detent.testkit.physics;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector3fc;

/**
 * The bodies, joints and ignored pairs of a simulation, which its saved state leaves out. Each change is also made in
 * the simulation.
 */
final class TestStructure {
    /** The spec is the one that it was added with, which is compared by identity. */
    record BodyEntry(BodyId id, BodySpec spec, Shape shape) {}

    record JointEntry(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        boolean holds(BodyId body) {
            return body.equals(first.body()) || body.equals(second.body());
        }
    }

    record IgnoredEntry(BodyId first, BodyId second) {}

    /** A structure as it was. */
    record Copy(List<BodyEntry> bodies, List<JointEntry> joints, List<IgnoredEntry> ignored) {}

    final List<BodyEntry> bodies = new ArrayList<>();
    final List<JointEntry> joints = new ArrayList<>();
    final List<IgnoredEntry> ignored = new ArrayList<>();
    private final Simulation simulation;

    TestStructure(Simulation simulation) {
        this.simulation = simulation;
    }

    Copy copy() {
        return new Copy(List.copyOf(bodies), List.copyOf(joints), List.copyOf(ignored));
    }

    void add(BodyEntry body, Vector3fc position) {
        simulation.addBody(body.id, body.spec.withShape(body.shape), position, PhysicsFixtures.UPRIGHT);
        bodies.add(body);
    }

    /** Removes a body's joints and ignored pairs, and then the body. */
    void remove(BodyEntry body) {
        joints.stream().filter(joint -> joint.holds(body.id)).toList().forEach(this::remove);
        ignored.stream()
                .filter(pair -> pair.first.equals(body.id) || pair.second.equals(body.id))
                .toList()
                .forEach(this::toggle);
        simulation.removeBody(body.id);
        bodies.remove(body);
    }

    void reshape(BodyEntry body, Shape shape) {
        simulation.setShape(body.id, shape);
        bodies.set(bodies.indexOf(body), new BodyEntry(body.id, body.spec, shape));
    }

    void add(JointEntry joint) {
        simulation.addJoint(joint.id, joint.spec, joint.first, joint.second);
        joints.add(joint);
    }

    void remove(JointEntry joint) {
        simulation.removeJoint(joint.id);
        joints.remove(joint);
    }

    void toggle(IgnoredEntry pair) {
        boolean on = !ignored.remove(pair);
        simulation.setIgnored(pair.first, pair.second, on);
        if (on) {
            ignored.add(pair);
        }
    }

    /** Makes it equal to a copy, with no more calls than needed. It adds in a shuffled order, and at any poses. */
    void changeTo(Copy wanted, Random random) {
        without(joints, wanted.joints, random).forEach(this::remove);
        without(ignored, wanted.ignored, random).forEach(this::toggle);
        for (BodyEntry body : without(bodies, wanted.bodies, random)) {
            wanted.bodies.stream()
                    .filter(same -> same.id.equals(body.id) && same.spec == body.spec)
                    .findFirst()
                    .ifPresentOrElse(same -> reshape(body, same.shape), () -> remove(body));
        }
        for (BodyEntry body : without(wanted.bodies, bodies, random)) {
            add(body, PhysicsFixtures.vector(random.nextInt(5), random.nextInt(5), random.nextInt(5)));
        }
        without(wanted.joints, joints, random).forEach(this::add);
        without(wanted.ignored, ignored, random).forEach(this::toggle);
        // A scene picks by place in these lists.
        Collections.copy(bodies, wanted.bodies);
        Collections.copy(joints, wanted.joints);
        Collections.copy(ignored, wanted.ignored);
    }

    private static <T> List<T> without(List<T> all, List<T> leftOut, Random random) {
        List<T> rest = new ArrayList<>(all);
        rest.removeAll(leftOut);
        Collections.shuffle(rest, random);
        return rest;
    }
}
