package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HandleTable;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.common.PxTransform;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxGeometry;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** Makes, reshapes and frees the native objects of bodies. */
final class PhysxBodyFactory implements AutoCloseable {
    /** No lower than what gameplay may set, and low enough that a runaway body stays finite. */
    static final float MAX_SPEED = 2e4f;

    static final float MAX_SPIN = 2e3f;

    private final PxPhysics physics;
    private final PhysxOptions options;
    private final NativeArguments arguments;
    private final MeshCooking cooking;
    private final CollisionFilters filters;
    private final Materials materials;
    private final PxShapeFlags solid = new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value);
    private final PxShapeFlags trigger = new PxShapeFlags((byte) PxShapeFlagEnum.eTRIGGER_SHAPE.value);
    private boolean queried;

    PhysxBodyFactory(
            PxPhysics physics,
            PhysxOptions options,
            NativeArguments arguments,
            MeshCooking cooking,
            CollisionFilters filters) {
        this.physics = physics;
        this.options = options;
        this.arguments = arguments;
        this.cooking = cooking;
        this.filters = filters;
        materials = new Materials(physics);
    }

    static boolean isContinuous(BodySpec spec) {
        return spec.motion() == Motion.DYNAMIC && spec.hasContinuousCollision() && !spec.isTrigger();
    }

    PhysxBody create(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireSupported(spec);
        PxMaterial material = materials.take(spec);
        try {
            cooking.acquire(spec.shape());
        } catch (RuntimeException e) {
            materials.giveBack(spec);
            throw e;
        }
        filters.acquire(spec);
        PxTransform pose = arguments.pose(position, rotation);
        PxRigidActor actor =
                spec.motion() == Motion.STATIC ? physics.createRigidStatic(pose) : physics.createRigidDynamic(pose);
        PhysxBody body = new PhysxBody(id, spec, actor, material);
        if (spec.motion() == Motion.KINEMATIC) {
            body.as(Motion.KINEMATIC).setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
        } else if (body.isDynamic()) {
            setUpDynamic(body.as(Motion.DYNAMIC), spec);
        }
        attachShapes(body);
        return body;
    }

    void reshape(PhysxBody body, Shape shape) {
        BodySpec reshaped = body.spec.withShape(shape);
        requireSupported(reshaped);
        cooking.acquire(shape);
        body.parts.forEach(old -> body.actor.detachShape(old.pxShape, false));
        cooking.release(body.spec.shape());
        body.spec = reshaped;
        attachShapes(body);
    }

    /** All but scenery stays out of the query trees until the first query, since those cost time in every step. */
    void enableQueries(HandleTable<PhysxBody> bodies) {
        if (!queried) {
            queried = true;
            solid.raise(PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
            trigger.raise(PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
            bodies.forEach(body -> body.parts.forEach(PhysxBodyFactory::enableQueries));
        }
    }

    void free(PhysxBody body) {
        body.actor.release();
        cooking.release(body.spec.shape());
        materials.giveBack(body.spec);
        filters.release(body.spec);
    }

    @Override
    public void close() {
        trigger.destroy();
        solid.destroy();
    }

    private static void enableQueries(ColliderPart part) {
        part.pxShape.setFlag(PxShapeFlagEnum.eSCENE_QUERY_SHAPE, true);
    }

    private static void requireSupported(BodySpec spec) {
        if (spec.shape() instanceof MeshShape && (spec.motion() != Motion.STATIC || spec.isTrigger())) {
            throw new IllegalArgumentException("A mesh is only for a static body that is no trigger.");
        }
    }

    private void setUpDynamic(PxRigidDynamic actor, BodySpec spec) {
        actor.setLinearDamping(spec.damping());
        actor.setAngularDamping(spec.angularDamping());
        actor.setMaxLinearVelocity(MAX_SPEED);
        actor.setMaxAngularVelocity(MAX_SPIN);
        actor.setLinearVelocity(arguments.linear(spec.velocity()));
        actor.setAngularVelocity(arguments.angular(spec.angularVelocity()));
        actor.setSolverIterationCounts(options.positionIterations(), options.velocityIterations());
        actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_CCD, isContinuous(spec));
        if (!spec.maySleep()) {
            actor.setSleepThreshold(0);
        }
    }

    private void attachShapes(PhysxBody body) {
        Shape shape = body.spec.shape();
        List<ColliderPart> parts = new ArrayList<>(1);
        if (shape instanceof CompoundShape compound) {
            for (CompoundShape.Part part : compound.parts()) {
                parts.add(attach(body, parts.size(), part.shape(), part.position(), part.rotation()));
            }
        } else {
            parts.add(attach(body, 0, shape, new Vector3f(), new Quaternionf()));
        }
        body.parts = parts;
        if (body.isDynamic()) {
            PxRigidBodyExt.setMassAndUpdateInertia(
                    body.as(Motion.DYNAMIC),
                    body.spec.mass(),
                    arguments.linear(shape.centerOfMass(new Vector3f())),
                    true);
        }
    }

    private ColliderPart attach(PhysxBody body, int index, Shape shape, Vector3fc position, Quaternionfc rotation) {
        PxGeometry geometry = cooking.geometry(shape);
        PxShape made = physics.createShape(geometry, body.material, true, body.spec.isTrigger() ? trigger : solid);
        geometry.destroy();
        made.setLocalPose(arguments.pose(position, MeshCooking.geometryRotation(shape, rotation)));
        ColliderPart part = new ColliderPart(body, made, shape, index);
        filters.apply(part);
        if (body.isScenery()) {
            enableQueries(part);
        }
        body.actor.attachShape(made);
        made.release();
        return part;
    }
}
