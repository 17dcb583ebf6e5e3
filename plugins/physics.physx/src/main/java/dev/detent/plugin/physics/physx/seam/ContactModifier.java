package dev.detent.plugin.physics.physx.seam;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.CollisionFilters;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.PhysxJoints;
import org.jspecify.annotations.Nullable;
import physx.physics.PxConstraintInfo;
import physx.physics.PxSceneDesc;
import physx.physics.PxSimulationEventCallbackImpl;

/**
 * Changes contacts between their detection and the solver. It drops those of bodies that {@link CollisionFilters} could
 * not keep apart, and passes those with scenery to {@link SeamCorrection}.
 *
 * <p>The binding does not wrap PhysX's callbacks for this. Each is an object whose first virtual method takes an
 * address and a count. That is also true of the event callback, which the binding does wrap, and whose first method is
 * {@code onConstraintBreak}. So two event callbacks stand in for them, in the two fields that follow the real one in
 * the scene's description.
 */
public final class ContactModifier implements AutoCloseable {
    private static final int EVENT_CALLBACK_IN_DESCRIPTION = 48;

    private final HandleTable<PhysxBody> bodies;
    private final CollisionFilters filters;
    private final SeamCorrection seams;
    private final SeamEarlyOut earlyOut;
    private final ContactModifyPair pair = new ContactModifyPair();
    private final ModifyCallback discrete = new ModifyCallback(false);
    private final ModifyCallback continuous = new ModifyCallback(true);
    private final CylinderRounding rounding = new CylinderRounding();

    /** Whether any body has had a cylinder. Until then, no pair is searched for one. */
    private boolean hasCylinders;

    private @Nullable Throwable failure;

    public ContactModifier(
            HandleTable<PhysxBody> bodies, CollisionFilters filters, SceneryLookup lookup, PhysxJoints joints) {
        this.filters = filters;
        this.bodies = bodies;
        seams = new SeamCorrection(lookup, joints);
        earlyOut = new SeamEarlyOut(lookup);
    }

    /** Installs the callbacks in a scene description, whose event callback must be set already. */
    public void installIn(PxSceneDesc description) {
        long field = description.getAddress() + EVENT_CALLBACK_IN_DESCRIPTION;
        if (NativeMemory.readLong(field)
                != description.getSimulationEventCallback().getAddress()) {
            throw new IllegalStateException("This build of PhysX lays out its scene description in an unknown way.");
        }
        NativeMemory.writeLong(field + Long.BYTES, discrete.getAddress());
        NativeMemory.writeLong(field + 2 * Long.BYTES, continuous.getAddress());
    }

    /** Call it when a body was added or reshaped. */
    public void bodyChanged(PhysxBody body) {
        earlyOut.bodyChanged(body);
        for (ColliderPart part : body.parts) {
            hasCylinders |= part.shape instanceof Shape.Cylinder;
        }
    }

    /** Throws any failure from the last step, which could not be thrown through native code. */
    public synchronized void throwAnyFailure() {
        Throwable cause = failure;
        failure = null;
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause != null) {
            throw new IllegalStateException("The contacts of a step could not be corrected.", cause);
        }
    }

    @Override
    public void close() {
        continuous.destroy();
        discrete.destroy();
    }

    /** PhysX's threads take turns here. No pair's result depends on another's, so their order has no effect. */
    private synchronized void modify(long pairs, int count, boolean swept) {
        try {
            for (int i = 0; i < count; i++) {
                pair.setAddress(pairs + (long) i * ContactModifyPair.SIZE);
                roundCylinders(swept, true);
                if (swept || !filters.areExact() || !earlyOut.isClearOfEdges(pair)) {
                    modifyPair(swept);
                    roundCylinders(swept, false);
                }
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    private void roundCylinders(boolean swept, boolean renewNormals) {
        if (hasCylinders && !swept) {
            ColliderPart first = part(PhysxBody.of(bodies, pair.actor(0)), 0);
            ColliderPart second = part(PhysxBody.of(bodies, pair.actor(1)), 1);
            rounding.correct(pair, first, second, renewNormals);
        }
    }

    private void modifyPair(boolean swept) {
        PhysxBody first = PhysxBody.of(bodies, pair.actor(0));
        PhysxBody second = PhysxBody.of(bodies, pair.actor(1));
        if (!first.spec.meets(second.spec)) {
            for (int i = pair.loadContacts() - 1; i >= 0; i--) {
                pair.ignore(i);
            }
        } else if (second.isScenery()) {
            ColliderPart scenery = part(second, 1);
            // Whether the cache has a shape depends on addresses, so a pair that missed it must get the same test.
            earlyOut.remember(scenery);
            if (swept || !earlyOut.isClearOfEdges(pair)) {
                seams.correct(pair, 0, part(first, 0), scenery, swept);
            }
        } else if (first.isScenery()) {
            seams.correct(pair, 1, part(second, 1), part(first, 0), swept);
        }
    }

    private ColliderPart part(PhysxBody body, int side) {
        return body.parts.size() == 1 ? body.parts.get(0) : ColliderPart.of(body, pair.shape(side));
    }

    private final class ModifyCallback extends PxSimulationEventCallbackImpl {
        private final boolean swept;

        ModifyCallback(boolean swept) {
            this.swept = swept;
        }

        @Override
        public void onConstraintBreak(PxConstraintInfo pairs, int count) {
            modify(pairs.getAddress(), count, swept);
        }
    }
}
