package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.plugin.physics.physx.PhysxTouches.PointAndNormal;
import dev.detent.plugin.physics.physx.PhysxTouches.ShapePair;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.physics.PxContactPair;
import physx.physics.PxContactPairFlagEnum;
import physx.physics.PxContactPairHeader;
import physx.physics.PxContactPairHeaderFlagEnum;
import physx.physics.PxContactPairPoint;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxSimulationEventCallbackImpl;
import physx.physics.PxTriggerPair;
import physx.physics.PxTriggerPairFlagEnum;
import physx.support.PxArray_PxContactPairPoint;

/** Passes PhysX's contact and trigger events to {@link PhysxTouches}. Native code calls it, so it must not throw. */
final class TouchEventCallback extends PxSimulationEventCallbackImpl {
    private static final int MAX_POINTS = 16;

    private final HandleTable<PhysxBody> bodies;
    private final PhysxTouches touches;
    private final PxArray_PxContactPairPoint points = new PxArray_PxContactPairPoint(MAX_POINTS);

    private final Vector3f scratch = new Vector3f();

    TouchEventCallback(HandleTable<PhysxBody> bodies, PhysxTouches touches) {
        this.bodies = bodies;
        this.touches = touches;
    }

    @Override
    public void onContact(PxContactPairHeader header, PxContactPair pairs, int count) {
        // A removed actor is freed memory by now, and its touches have been dropped already.
        if (header.getFlags().isSet(PxContactPairHeaderFlagEnum.eREMOVED_ACTOR_0)
                || header.getFlags().isSet(PxContactPairHeaderFlagEnum.eREMOVED_ACTOR_1)) {
            return;
        }
        PhysxBody first = PhysxBody.of(bodies, header.getActors(0));
        PhysxBody second = PhysxBody.of(bodies, header.getActors(1));
        if (!first.spec.meets(second.spec)) {
            return;
        }
        for (int i = 0; i < count; i++) {
            PxContactPair pair = PxContactPair.arrayGet(pairs.getAddress(), i);
            if (!pair.getFlags().isSet(PxContactPairFlagEnum.eREMOVED_SHAPE_0)
                    && !pair.getFlags().isSet(PxContactPairFlagEnum.eREMOVED_SHAPE_1)) {
                forward(first, second, pair);
            }
        }
    }

    @Override
    public void onTrigger(PxTriggerPair pairs, int count) {
        for (int i = 0; i < count; i++) {
            PxTriggerPair pair = PxTriggerPair.arrayGet(pairs.getAddress(), i);
            if (!pair.getFlags().isSet(PxTriggerPairFlagEnum.eREMOVED_SHAPE_TRIGGER)
                    && !pair.getFlags().isSet(PxTriggerPairFlagEnum.eREMOVED_SHAPE_OTHER)) {
                forward(PhysxBody.of(bodies, pair.getTriggerActor()), PhysxBody.of(bodies, pair.getOtherActor()), pair);
            }
        }
    }

    @Override
    public void destroy() {
        points.destroy();
        super.destroy();
    }

    private void forward(PhysxBody first, PhysxBody second, PxContactPair pair) {
        ShapePair shapes = ShapePair.of(pair.getShapes(0), pair.getShapes(1));
        if (pair.getEvents().isSet(PxPairFlagEnum.eNOTIFY_TOUCH_FOUND)) {

            touches.found(first, second, shapes, first.watched || second.watched ? summarise(pair) : null);
        }
        if (pair.getEvents().isSet(PxPairFlagEnum.eNOTIFY_TOUCH_LOST)) {
            touches.lost(first, second, shapes);
        }
    }

    private void forward(PhysxBody trigger, PhysxBody visitor, PxTriggerPair pair) {
        if (visitor.spec.isTrigger() || visitor.spec.motion() == Motion.STATIC || !trigger.spec.meets(visitor.spec)) {
            return;
        }
        ShapePair shapes = ShapePair.of(pair.getTriggerShape(), pair.getOtherShape());
        if (pair.getStatus() == PxPairFlagEnum.eNOTIFY_TOUCH_FOUND) {
            touches.found(trigger, visitor, shapes, null);
        } else {
            touches.lost(trigger, visitor, shapes);
        }
    }

    /** The mean of the contact's points and the normal of the deepest, or null if it has no points. */
    private @Nullable PointAndNormal summarise(PxContactPair pair) {
        int count = pair.extractContacts(points.begin(), MAX_POINTS);
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        float deepest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            PxContactPairPoint contact = points.get(i);
            point.fma(1f / count, NativeMemory.read(contact.getPosition(), scratch));
            if (contact.getSeparation() < deepest) {
                deepest = contact.getSeparation();
                NativeMemory.read(contact.getNormal(), normal);
            }
        }
        return count > 0 ? new PointAndNormal(point, normal) : null;
    }
}
