package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import org.joml.Vector3f;
import physx.physics.PxActor;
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

/** Enters PhysX's events in the ledger. It runs inside native code, so it calls nothing that could throw. */
final class TouchEventCallback extends PxSimulationEventCallbackImpl {
    private static final int MAX_POINTS = 16;

    private final HandleTable<PhysxBody> bodies;
    private final PhysxTouches ledger;
    private final PxArray_PxContactPairPoint points = new PxArray_PxContactPairPoint(MAX_POINTS);
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    TouchEventCallback(HandleTable<PhysxBody> bodies, PhysxTouches ledger) {
        this.bodies = bodies;
        this.ledger = ledger;
    }

    @Override
    public void onContact(PxContactPairHeader header, PxContactPair pairs, int count) {
        // What was removed is freed memory by now, and the ledger has forgotten it already.
        if (header.getFlags().isSet(PxContactPairHeaderFlagEnum.eREMOVED_ACTOR_0)
                || header.getFlags().isSet(PxContactPairHeaderFlagEnum.eREMOVED_ACTOR_1)) {
            return;
        }
        PhysxBody first = bodyOf(header.getActors(0));
        PhysxBody second = bodyOf(header.getActors(1));
        if (!first.spec.meets(second.spec)) {
            return;
        }
        for (int i = 0; i < count; i++) {
            PxContactPair pair = PxContactPair.arrayGet(pairs.getAddress(), i);
            if (!pair.getFlags().isSet(PxContactPairFlagEnum.eREMOVED_SHAPE_0)
                    && !pair.getFlags().isSet(PxContactPairFlagEnum.eREMOVED_SHAPE_1)) {
                enter(first, second, pair);
            }
        }
    }

    @Override
    public void onTrigger(PxTriggerPair pairs, int count) {
        for (int i = 0; i < count; i++) {
            PxTriggerPair pair = PxTriggerPair.arrayGet(pairs.getAddress(), i);
            if (!pair.getFlags().isSet(PxTriggerPairFlagEnum.eREMOVED_SHAPE_TRIGGER)
                    && !pair.getFlags().isSet(PxTriggerPairFlagEnum.eREMOVED_SHAPE_OTHER)) {
                enter(bodyOf(pair.getTriggerActor()), bodyOf(pair.getOtherActor()), pair);
            }
        }
    }

    @Override
    public void destroy() {
        points.destroy();
        super.destroy();
    }

    private void enter(PhysxBody first, PhysxBody second, PxContactPair pair) {
        PhysxTouches.Shapes shapes = PhysxTouches.Shapes.of(pair.getShapes(0), pair.getShapes(1));
        if (pair.getEvents().isSet(PxPairFlagEnum.eNOTIFY_TOUCH_FOUND)) {
            boolean placed = (first.watched || second.watched) && summarise(pair);
            ledger.found(first, second, shapes, placed ? new PhysxTouches.Place(point, normal) : null);
        }
        if (pair.getEvents().isSet(PxPairFlagEnum.eNOTIFY_TOUCH_LOST)) {
            ledger.lost(first, second, shapes);
        }
    }

    private void enter(PhysxBody trigger, PhysxBody visitor, PxTriggerPair pair) {
        if (visitor.spec.isTrigger() || visitor.spec.motion() == Motion.STATIC || !trigger.spec.meets(visitor.spec)) {
            return;
        }
        PhysxTouches.Shapes shapes = PhysxTouches.Shapes.of(pair.getTriggerShape(), pair.getOtherShape());
        if (pair.getStatus() == PxPairFlagEnum.eNOTIFY_TOUCH_FOUND) {
            ledger.found(trigger, visitor, shapes, null);
        } else {
            ledger.lost(trigger, visitor, shapes);
        }
    }

    /** Takes the middle of the contact's points, and the normal of the deepest. It may have none. */
    private boolean summarise(PxContactPair pair) {
        int count = pair.extractContacts(points.begin(), MAX_POINTS);
        point.zero();
        float deepest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            PxContactPairPoint contact = points.get(i);
            point.fma(1f / count, NativeArguments.read(contact.getPosition(), scratch));
            if (contact.getSeparation() < deepest) {
                deepest = contact.getSeparation();
                NativeArguments.read(contact.getNormal(), normal);
            }
        }
        return count > 0;
    }

    private PhysxBody bodyOf(PxActor actor) {
        return bodies.atIndex(PhysxBody.indexOf(actor));
    }
}
