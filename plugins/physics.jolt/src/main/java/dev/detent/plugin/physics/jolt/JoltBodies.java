package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EAllowedDofs;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HandleTable;
import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The bodies of a simulation: it sets them up in their slots, moves them, and knows which are awake. */
final class JoltBodies implements AutoCloseable {
    final JoltShapes shapes = new JoltShapes();
    final ShapeTester tester = new ShapeTester();
    final HandleTable<JoltBody> table = new HandleTable<>();
    JoltWorld world;

    /** Sets of bodies are by index, so that their order is the same in every simulation. */
    final BitSet present = new BitSet();

    /** The dynamic bodies that are awake. A kinematic body is awake only during a step that moves it. */
    final BitSet awake = new BitSet();

    /** The indices whose bodies have come, gone or moved since {@link BodyStates} last looked. */
    final BitSet newPoses = new BitSet();

    /** A copy of Jolt's. */
    final Vector3f gravity = new Vector3f();

    /** The bodies whose cached contacts the next step will not use. Jolt's state leaves this out. */
    final BitSet uncached = new BitSet();

    /** Whether Jolt has that mark on any slot, also on one without an owner. */
    boolean anyUncached;

    /** Where kinematic bodies go in the next step. */
    final Map<Integer, KinematicTarget> targets = new TreeMap<>();

    private final BitSet rolling = new BitSet();

    /** The bodies that may fall asleep in the step that is under way. */
    private final BitSet drowsy = new BitSet();

    private int dynamicCount;
    private final Vector3f position = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    record KinematicTarget(Vector3fc position, Quaternionfc rotation) {}

    JoltBodies(JoltWorld world) {
        this.world = world;
    }

    JoltBody at(int index) {
        return table.atIndex(index);
    }

    /** Reads an index from a state. */
    JoltBody readBody(StateBuffer state) {
        int index = state.readInt(0, JoltWorld.MAX_BODIES);
        state.check(present.get(index), "a body is missing");
        return at(index);
    }

    /** Reads a set of indices from a state. */
    void readSet(StateBuffer state, BitSet dest) {
        dest.clear();
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            dest.set(readBody(state).index());
        }
    }

    void forEach(BitSet indices, Consumer<JoltBody> action) {
        for (int index = indices.nextSetBit(0); index >= 0; index = indices.nextSetBit(index + 1)) {
            action.accept(at(index));
        }
    }

    JoltBody add(BodyId id, BodySpec spec, Vector3fc origin, Quaternionfc rotation) {
        if (present.get(id.index())) {
            throw new IllegalStateException("The index of " + id + " is taken.");
        }
        JoltBody body = new JoltBody(id, spec, shapes.acquire(spec), world.slot(id.index()));
        table.put(id, body);
        present.set(id.index());
        occupySlot(body, origin, rotation);
        if (body.dynamic) {
            dynamicCount++;
            setVelocities(body, spec.velocity(), spec.angularVelocity());
        }
        return body;
    }

    /** Sets a body up in a new world, as far as a state does not. */
    void moveToNewWorld(JoltBody body) {
        body.slot = world.slot(body.index());
        occupySlot(body, body.origin(new Vector3f()), body.rotation);
    }

    void remove(JoltBody body) {
        world.bodies.setShape(body.slot.id(), world.noShape, false, EActivation.DontActivate);
        world.bodies.removeBody(body.slot.id());
        anyUncached = true;
        shapes.release(body.spec);
        table.remove(body.id);
        present.clear(body.index());
        newPoses.set(body.index());
        awake.clear(body.index());
        uncached.clear(body.index());
        rolling.clear(body.index());
        targets.remove(body.index());
        dynamicCount -= body.dynamic ? 1 : 0;
    }

    /** The new shape has been acquired. */
    void setShape(JoltBody body, Shape shape, JoltShapes.SharedShape acquired) {
        Vector3f origin = body.origin(new Vector3f());
        shapes.release(body.spec);
        body.spec = body.spec.withShape(shape);
        body.shape = acquired;
        applyShape(body);
        place(body, origin, body.rotation);
    }

    void place(JoltBody body, Vector3fc origin, Quaternionfc rotation) {
        world.bodies.setPositionAndRotation(
                body.slot.id(), JoltMath.point(origin), JoltMath.quaternion(rotation), EActivation.DontActivate);
        BindingGaps.centreOfMass(body.slot.body(), position);
        poseChanged(body, position, rotation);
    }

    /** Records the pose that Jolt has. */
    void poseChanged(JoltBody body, Vector3fc centre, Quaternionfc rotation) {
        body.centre.set(centre);
        body.rotation.set(rotation);
        newPoses.set(body.index());
        if (body.inertia != null) {
            body.inertia.turnedTo(rotation);
        }
    }

    void wake(JoltBody body) {
        if (body.dynamic) {
            world.bodies.activateBody(body.slot.id());
            body.sleepTimer.restart(body);
            awake.set(body.index());
        }
    }

    boolean anyAsleep() {
        return world.countAwake() < dynamicCount;
    }

    /** Has the next step find a body's contacts anew. */
    void forgetContacts(JoltBody body) {
        world.bodies.notifyShapeChanged(
                body.slot.id(), JoltMath.vector(body.shape.centreOfMass), false, EActivation.DontActivate);
        // That adds zero to the position, which turns -0 into 0.
        BindingGaps.centreOfMass(body.slot.body(), body.centre);
        newPoses.set(body.index());
        uncached.set(body.index());
        anyUncached = true;
    }

    void setVelocities(JoltBody body, @Nullable Vector3fc linear, @Nullable Vector3fc angular) {
        if (linear != null) {
            body.slot.body().setLinearVelocityClamped(JoltMath.vector(linear));
        }
        if (angular != null) {
            body.slot.body().setAngularVelocityClamped(JoltMath.vector(angular));
        }
        readVelocities(body);
        wake(body);
    }

    void applyImpulse(JoltBody body, Vector3fc linear, Vector3fc angular) {
        Body own = body.slot.body();
        own.addImpulse(linear.x(), linear.y(), linear.z());
        own.addAngularImpulse(JoltMath.vector(angular));
        readVelocities(body);
        wake(body);
    }

    /** Visits the other bodies whose bounds meet a box, in no fixed order. */
    void forEachIn(WorldBounds bounds, JoltBody except, Consumer<JoltBody> action) {
        world.findInBox(bounds.min(), bounds.max(), index -> {
            if (index != except.index()) {
                action.accept(at(index));
            }
        });
    }

    /** Lets the coming step put the bodies to sleep that have been still for long enough. */
    void allowSleep() {
        drowsy.clear();
        for (int index = awake.nextSetBit(0); index >= 0; index = awake.nextSetBit(index + 1)) {
            JoltBody body = at(index);
            if (body.spec.maySleep() && body.sleepTimer.hasExpired()) {
                drowsy.set(index);
                body.slot.body().setAllowSleeping(true);
            }
        }
    }

    void startStep(float seconds) {
        // Jolt keeps a contact's points while a body turns by up to 2 degrees, which brakes a slow cylinder.
        forEach(rolling, body -> {
            if (awake.get(body.index())) {
                forgetContacts(body);
            }
        });
        targets.forEach((index, target) -> {
            JoltWorld.BodySlot slot = at(index).slot;
            slot.body().moveKinematic(JoltMath.point(target.position), JoltMath.quaternion(target.rotation), seconds);
            world.bodies.activateBody(slot.id());
        });
    }

    /** Ends a step: stops the kinematic bodies, reads the new poses, and lists the bodies that have moved. */
    void finishStep(float seconds, BitSet moved) {
        forEach(drowsy, body -> body.slot.body().setAllowSleeping(false));
        uncached.clear();
        anyUncached = false;
        moved.clear();
        moved.or(awake);
        targets.forEach((index, target) -> {
            world.bodies.deactivateBody(at(index).slot.id());
            at(index).earlierCentre.set(at(index).centre);
            place(at(index), target.position, target.rotation);
        });
        int stillAwake = 0;
        for (int index = moved.nextSetBit(0); index >= 0; index = moved.nextSetBit(index + 1)) {
            if (at(index).slot.body().isActive()) {
                stillAwake++;
            } else {
                awake.clear(index);
            }
        }
        if (stillAwake != world.countAwake()) {
            world.findAwake(index -> {
                if (!awake.get(index)) {
                    at(index).sleepTimer.restart(at(index));
                    awake.set(index);
                }
            });
            moved.or(awake);
        }
        for (int index = moved.nextSetBit(0); index >= 0; index = moved.nextSetBit(index + 1)) {
            JoltBody body = at(index);
            readPose(body);
            if (body.spec.maySleep()) {
                body.sleepTimer.afterStep(body, seconds);
            }
        }
        targets.keySet().forEach(moved::set);
        targets.clear();
    }

    void report(BitSet moved, StepReport report) {
        for (int index = moved.nextSetBit(0); index >= 0; index = moved.nextSetBit(index + 1)) {
            JoltBody body = at(index);
            if (body.dynamic) {
                report.moved(body.id, body.origin(position), body.rotation, body.velocity, body.spin);
            }
        }
    }

    static boolean isSound(Vector3fc centre, Quaternionfc rotation) {
        return centre.lengthSquared() <= JoltBody.FURTHEST * JoltBody.FURTHEST
                && Math.abs(rotation.lengthSquared() - 1) < 1e-4f;
    }

    /** Jolt keeps a body to its top speed, but only roughly. */
    static boolean isSound(Vector3fc velocity, Vector3fc spin) {
        return velocity.lengthSquared() <= 4 * JoltBody.MAX_SPEED * JoltBody.MAX_SPEED
                && spin.lengthSquared() <= 4 * JoltBody.MAX_SPIN * JoltBody.MAX_SPIN;
    }

    @Override
    public void close() {
        world.close();
        shapes.close();
        tester.close();
    }

    /** Extreme masses and sizes can overflow Jolt's floats. Such a body stops where it was. */
    private void readPose(JoltBody body) {
        body.earlierCentre.set(body.centre);
        BindingGaps.centreOfMass(body.slot.body(), position);
        JoltMath.read(body.slot.body().getRotation(), turn);
        if (isSound(position, turn)) {
            poseChanged(body, position, turn);
            body.earlierVelocity.set(body.velocity);
            readVelocities(body);
        } else {
            place(
                    body,
                    body.origin(new Vector3f()).mul(body.centre.length() > JoltBody.FURTHEST / 2 ? 0.5f : 1),
                    body.rotation);
            stop(body);
        }
    }

    /** A modest impulse can give a thin body a spin that overflows a float. */
    private static void readVelocities(JoltBody body) {
        JoltMath.read(body.slot.body().getLinearVelocity(), body.velocity);
        JoltMath.read(body.slot.body().getAngularVelocity(), body.spin);
        if (!isSound(body.velocity, body.spin)) {
            stop(body);
        }
    }

    private static void stop(JoltBody body) {
        body.slot.body().setLinearVelocity(JoltMath.vector(body.velocity.zero()));
        body.slot.body().setAngularVelocity(JoltMath.vector(body.spin.zero()));
    }

    /** It sets everything that an earlier owner of the slot may have set. */
    private void occupySlot(JoltBody body, Vector3fc origin, Quaternionfc rotation) {
        BodySpec spec = body.spec;
        Body own = body.slot.body();
        own.setMotionType(EMotionType.Kinematic);
        MotionProperties motion = own.getMotionProperties();
        if (motion.getAllowedDofs() != EAllowedDofs.All) {
            try (MassProperties any = world.noShape.getMassProperties()) {
                motion.setMassProperties(EAllowedDofs.All, any);
            }
        }
        motion.setLinearDamping(spec.damping());
        motion.setAngularDamping(spec.angularDamping());
        motion.setGravityFactor(spec.gravityScale());

        own.setFriction(spec.friction());
        own.setRestitution(spec.restitution());
        own.setMotionType(
                switch (spec.motion()) {
                    case STATIC -> EMotionType.Static;
                    case KINEMATIC -> EMotionType.Kinematic;
                    case DYNAMIC -> EMotionType.Dynamic;
                });
        world.bodies.setObjectLayer(body.slot.id(), world.layers.layerOf(spec));
        applyShape(body);
        place(body, origin, rotation);
        world.add(body.slot);
    }

    private static boolean hasPart(Shape shape, Predicate<Shape> test) {
        return shape instanceof CompoundShape compound
                ? compound.parts().stream().anyMatch(part -> test.test(part.shape()))
                : test.test(shape);
    }

    private void applyShape(JoltBody body) {
        world.bodies.setShape(body.slot.id(), body.shape.reference, false, EActivation.DontActivate);
        forgetContacts(body);
        // Without this, round shapes catch on the edges between a mesh's triangles.
        boolean round = hasPart(body.spec.shape(), part -> !(part instanceof Shape.Box || part instanceof HullShape));
        body.slot.body().setEnhancedInternalEdgeRemoval(body.dynamic && round);
        rolling.set(body.index(), body.dynamic && hasPart(body.spec.shape(), Shape.Cylinder.class::isInstance));
        if (body.dynamic) {
            body.inertia = new BodyInertia(body);
        }
    }
}
