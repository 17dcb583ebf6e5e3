package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.common.PxTransform;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;
import physx.support.SupportFunctions;

/** Makes, reshapes and frees the native objects of bodies. */
final class Workshop implements AutoCloseable {
    /** No lower than what gameplay may set, and low enough that a runaway body stays finite. */
    private static final float MAX_SPEED = 2e4f;

    private static final float MAX_SPIN = 2e3f;
    private static final float HALF_ROOT_TWO = (float) Math.sqrt(0.5);

    private final PxPhysics physics;
    private final Options options;
    private final Scratch scratch;
    private final Materials materials;

    /** Shapes stay out of the scene-query trees, which would be refitted in every step. */
    private final PxShapeFlags shapeFlags = new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value);

    // The binding's filter reads a layer, a mask, and flags to add to each of the shape's pairs.
    private final PxFilterData discrete = new PxFilterData(1, 1, 0, 0);
    private final PxFilterData continuous = new PxFilterData(1, 1, PxPairFlagEnum.eDETECT_CCD_CONTACT.value, 0);

    Workshop(PxPhysics physics, Options options, Scratch scratch) {
        this.physics = physics;
        this.options = options;
        this.scratch = scratch;
        materials = new Materials(physics);
    }

    PhysxBody make(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        PxMaterial material = materials.take(spec);
        PxTransform pose = scratch.pose(position, rotation);
        PxRigidActor actor =
                spec.motion() == Motion.STATIC ? physics.createRigidStatic(pose) : physics.createRigidDynamic(pose);
        PhysxBody body = new PhysxBody(id, spec, actor, material);
        if (spec.motion() == Motion.KINEMATIC) {
            body.as(Motion.KINEMATIC).setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
        } else if (body.isDynamic()) {
            setUpDynamic(body.as(Motion.DYNAMIC), spec);
        }
        attach(body, spec.shape());
        return body;
    }

    void reshape(PhysxBody body, Shape shape) {
        body.actor().detachShape(SupportFunctions.PxActor_getShape(body.actor(), 0), true);
        attach(body, shape);
    }

    void free(PhysxBody body) {
        body.actor().release();
        materials.giveBack(body.spec());
    }

    @Override
    public void close() {
        continuous.destroy();
        discrete.destroy();
        shapeFlags.destroy();
    }

    private void setUpDynamic(PxRigidDynamic actor, BodySpec spec) {
        actor.setLinearDamping(spec.damping());
        actor.setAngularDamping(spec.angularDamping());
        actor.setMaxLinearVelocity(MAX_SPEED);
        actor.setMaxAngularVelocity(MAX_SPIN);
        actor.setLinearVelocity(scratch.linear(spec.velocity()));
        actor.setAngularVelocity(scratch.angular(spec.angularVelocity()));
        actor.setSolverIterationCounts(options.positionIterations(), options.velocityIterations());
        actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_CCD, spec.hasContinuousCollision());
    }

    private void attach(PhysxBody body, Shape shape) {
        PxGeometry geometry = geometry(shape);
        PxShape made = physics.createShape(geometry, body.material(), true, shapeFlags);
        geometry.destroy();
        if (shape instanceof Shape.Capsule capsule && capsule.height() > 2 * capsule.radius()) {
            // PhysX lays capsules along X.
            made.setLocalPose(scratch.pose(new Vector3f(), new Quaternionf(0, 0, HALF_ROOT_TWO, HALF_ROOT_TWO)));
        }
        made.setSimulationFilterData(body.isDynamic() && body.spec().hasContinuousCollision() ? continuous : discrete);
        body.actor().attachShape(made);
        made.release();
        if (body.isDynamic()) {
            PxRigidBodyExt.setMassAndUpdateInertia(
                    body.as(Motion.DYNAMIC), body.spec().mass());
        }
    }

    private static PxGeometry geometry(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return new PxBoxGeometry(box.x() / 2, box.y() / 2, box.z() / 2);
        }
        if (shape instanceof Shape.Capsule capsule) {
            float halfLength = capsule.height() / 2 - capsule.radius();
            return halfLength > 0
                    ? new PxCapsuleGeometry(capsule.radius(), halfLength)
                    : new PxSphereGeometry(capsule.radius());
        }
        return new PxSphereGeometry(((Shape.Sphere) shape).radius());
    }
}
