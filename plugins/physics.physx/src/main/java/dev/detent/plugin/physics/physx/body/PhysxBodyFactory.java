package dev.detent.plugin.physics.physx.body;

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
import physx.physics.PxCombineModeEnum;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** Makes, reshapes and frees the native objects of bodies. */
public final class PhysxBodyFactory implements AutoCloseable {
    /** In m/s and rad/s. No lower than what gameplay may set, and low enough that a runaway body stays finite. */
    public static final float MAX_SPEED = 2e4f;

    public static final float MAX_SPIN = 2e3f;

    private final PxPhysics physics;
    private final PhysxOptions options;
    private final NativeArguments arguments;
    private final MeshCooking cooking;
    private final CollisionFilters filters;

    /** Equal bodies share a material, because PhysX has room for only 65,535 in a process. */
    private final RefCountedCache<MaterialKey, PxMaterial> materials =
            new RefCountedCache<>(this::createMaterial, PxMaterial::release);

    private final PxShapeFlags solidFlags = new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value);
    private final PxShapeFlags triggerFlags = new PxShapeFlags((byte) PxShapeFlagEnum.eTRIGGER_SHAPE.value);
    private boolean queriesEnabled;

    public PhysxBodyFactory(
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
    }

    static boolean isContinuous(BodySpec spec) {
        return spec.motion() == Motion.DYNAMIC && spec.hasContinuousCollision() && !spec.isTrigger();
    }

    public PhysxBody create(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireSupported(spec);
        PxMaterial material = materials.acquire(MaterialKey.of(spec));
        try {
            cooking.acquire(spec.shape());
        } catch (RuntimeException e) {
            materials.release(MaterialKey.of(spec));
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

    public void reshape(PhysxBody body, Shape shape) {
        BodySpec reshaped = body.spec.withShape(shape);
        requireSupported(reshaped);
        cooking.acquire(shape);
        body.parts.forEach(old -> body.actor.detachShape(old.pxShape, false));
        cooking.release(body.spec.shape());
        body.spec = reshaped;
        attachShapes(body);
    }

    /**
     * Adds all bodies to the query trees. Until the first query only scenery is there, as each costs time in every
     * step.
     */
    public void enableQueries(HandleTable<PhysxBody> bodies) {
        if (!queriesEnabled) {
            queriesEnabled = true;
            solidFlags.raise(PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
            triggerFlags.raise(PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
            bodies.forEach(body -> body.parts.forEach(PhysxBodyFactory::enableQueries));
        }
    }

    /** The inertia of a body with locks depends on its rotation. */
    public void teleported(PhysxBody body) {
        if (body.isDynamic() && !body.spec.locks().isEmpty()) {
            setMass(body.as(Motion.DYNAMIC), body.spec);
        }
    }

    public void free(PhysxBody body) {
        body.actor.release();
        cooking.release(body.spec.shape());
        materials.release(MaterialKey.of(body.spec));
        filters.release(body.spec);
    }

    @Override
    public void close() {
        triggerFlags.destroy();
        solidFlags.destroy();
    }

    private static void enableQueries(ColliderPart part) {
        part.pxShape.setFlag(PxShapeFlagEnum.eSCENE_QUERY_SHAPE, true);
    }

    private static void requireSupported(BodySpec spec) {
        if (spec.shape() instanceof MeshShape && (spec.motion() != Motion.STATIC || spec.isTrigger())) {
            throw new IllegalArgumentException("A mesh is only for a static body that is no trigger.");
        }
    }

    private PxMaterial createMaterial(MaterialKey key) {
        PxMaterial material = physics.createMaterial(key.friction, key.friction, key.restitution);
        if (material == null) {
            throw new IllegalStateException("PhysX has no room for another pair of friction and restitution.");
        }
        material.setFrictionCombineMode(PxCombineModeEnum.eAVERAGE);
        material.setRestitutionCombineMode(PxCombineModeEnum.eAVERAGE);
        return material;
    }

    private void setUpDynamic(PxRigidDynamic actor, BodySpec spec) {
        actor.setLinearDamping(spec.damping());
        actor.setAngularDamping(spec.angularDamping());
        actor.setMaxLinearVelocity(MAX_SPEED);
        actor.setMaxAngularVelocity(MAX_SPIN);
        actor.setLinearVelocity(arguments.vector(spec.velocity()));
        actor.setAngularVelocity(arguments.vector(spec.angularVelocity()));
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
            setMass(body.as(Motion.DYNAMIC), body.spec);
        }
    }

    private void setMass(PxRigidDynamic actor, BodySpec spec) {
        PxRigidBodyExt.setMassAndUpdateInertia(
                actor, spec.mass(), arguments.vector(spec.shape().centerOfMass(new Vector3f())), true);
        if (!spec.locks().isEmpty()) {
            AxisLocks.apply(actor, spec.locks(), arguments);
        }
    }

    private ColliderPart attach(PhysxBody body, int index, Shape shape, Vector3fc position, Quaternionfc rotation) {
        PxGeometry geometry = cooking.geometry(shape);
        PxShape pxShape =
                physics.createShape(geometry, body.material, true, body.spec.isTrigger() ? triggerFlags : solidFlags);
        geometry.destroy();
        pxShape.setLocalPose(arguments.pose(position, MeshCooking.geometryRotation(shape, rotation)));
        ColliderPart part = new ColliderPart(body, pxShape, shape, index);
        filters.apply(part);
        if (body.isScenery()) {
            enableQueries(part);
        }
        body.actor.attachShape(pxShape);
        pxShape.release();
        return part;
    }

    private record MaterialKey(float friction, float restitution) {
        static MaterialKey of(BodySpec spec) {
            return new MaterialKey(spec.friction(), spec.restitution());
        }
    }
}
