package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StepReport;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxVec3;
import physx.extensions.PxRigidBodyExt;
import physx.physics.PxBroadPhaseTypeEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxSceneFlags;
import physx.physics.PxSolverTypeEnum;

/** One PhysX scene. Every call passes {@link #find} or {@link #requireOpen}, since a late one would crash the JVM. */
final class PhysxSimulation implements Simulation {
    /** Slower contacts do not bounce, which lets a bouncing body come to rest. In metres a second. */
    private static final float BOUNCE_THRESHOLD = 0.5f;

    private final HandleTable<PhysxBody> bodies = new HandleTable<>();
    private final Scratch scratch = new Scratch();
    private final Disturbance disturbance = new Disturbance();
    private final Vector3f sum = new Vector3f();
    private final Vector3f change = new Vector3f();
    private final ActiveBodies active;
    private final Workshop workshop;
    private final PxDefaultCpuDispatcher dispatcher;
    private final PxScene scene;
    private boolean closed;

    PhysxSimulation(Sdk sdk, Options options, int threads) {
        active = new ActiveBodies(sdk);
        workshop = new Workshop(sdk.physics, options, scratch);
        // With no threads, the dispatcher runs every task on the thread that steps.
        dispatcher = PxTopLevelFunctions.DefaultCpuDispatcherCreate(threads);

        PxSceneDesc description = new PxSceneDesc(sdk.tolerances);
        description.setCpuDispatcher(dispatcher);
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setSolverType(
                options.solver() == Options.Solver.TGS ? PxSolverTypeEnum.eTGS : PxSolverTypeEnum.ePGS);
        description.setBroadPhaseType(PxBroadPhaseTypeEnum.eABP);
        description.setBounceThresholdVelocity(BOUNCE_THRESHOLD);
        PxSceneFlags flags = description.getFlags();
        flags.raise(PxSceneFlagEnum.eENABLE_ACTIVE_ACTORS);
        flags.raise(PxSceneFlagEnum.eEXCLUDE_KINEMATICS_FROM_ACTIVE_ACTORS);
        flags.raise(PxSceneFlagEnum.eENABLE_CCD);
        scene = sdk.physics.createScene(description);
        description.destroy();
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        requireOpen();
        scene.setGravity(scratch.linear(gravity));
        bodies.forEach(body -> {
            if (body.isDynamic()) {
                body.as(Motion.DYNAMIC).wakeUp();
            }
        });
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireOpen();
        PhysxBody body = workshop.make(id, spec, position, rotation);
        try {
            bodies.put(id, body);
        } catch (RuntimeException e) {
            workshop.free(body);
            throw e;
        }
        active.tag(body);
        scene.addActor(body.actor());
        disturb(body);
    }

    @Override
    public void removeBody(BodyId id) {
        requireOpen();
        PhysxBody body = bodies.remove(id);
        scene.removeActor(body.actor(), true);
        workshop.free(body);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        PhysxBody body = find(id);
        workshop.reshape(body, shape);
        disturb(body);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        PhysxBody body = find(id);
        disturb(body);
        body.actor().setGlobalPose(scratch.pose(position, rotation));
        disturb(body);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        find(id).as(Motion.KINEMATIC).setKinematicTarget(scratch.pose(position, rotation));
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        find(id).as(Motion.DYNAMIC).setLinearVelocity(scratch.linear(velocity));
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        find(id).as(Motion.DYNAMIC).setAngularVelocity(scratch.angular(angularVelocity));
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        // PhysX's own impulses wait for the next step, and would outlive a velocity that is set in between.
        PxRigidDynamic actor = find(id).as(Motion.DYNAMIC);
        PxRigidBodyExt.computeVelocityDeltaFromImpulse(
                actor, scratch.linear(linear), scratch.angular(angular), scratch.linearResult, scratch.angularResult);
        actor.setLinearVelocity(scratch.linear(add(actor.getLinearVelocity(), scratch.linearResult)));
        actor.setAngularVelocity(scratch.angular(add(actor.getAngularVelocity(), scratch.angularResult)));
    }

    @Override
    public void step(float seconds, StepReport report) {
        requireOpen();
        disturbance.wake(bodies);
        if (!scene.simulate(seconds) || !scene.fetchResults(true)) {
            throw new IllegalStateException("PhysX could not take a step of " + seconds + " s.");
        }
        active.report(scene, report);
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        scene.release();
        bodies.forEach(workshop::free);
        dispatcher.destroy();
        workshop.close();
        scratch.close();
    }

    /** A dynamic body that is awake wakes what it touches or touched. */
    private void disturb(PhysxBody body) {
        if (body.isDynamic()) {
            body.as(Motion.DYNAMIC).wakeUp();
        } else {
            disturbance.add(body);
        }
    }

    private Vector3fc add(PxVec3 first, PxVec3 second) {
        return Scratch.read(first, sum).add(Scratch.read(second, change));
    }

    private PhysxBody find(BodyId id) {
        requireOpen();
        return bodies.get(id);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
    }
}
