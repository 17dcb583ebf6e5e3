package dev.detent.plugin.physics.physx;

import dev.detent.physics.StepReport;
import dev.detent.physics.touch.TouchLedger;
import dev.detent.physics.touch.TouchingPair;
import dev.detent.plugin.physics.physx.body.BodyPair;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import physx.physics.PxShape;

/**
 * Turns PhysX's events about pairs of shapes into begins and ends for whole bodies. It reports only what differs at the
 * end of a step, because PhysX loses a touch and finds it again after any change of shape or filter.
 *
 * <p>It tracks every touch, watched or not, so that watching a body changes nothing in PhysX.
 */
final class PhysxTouches implements AutoCloseable {
    final TouchLedger<PhysxBody, BodyTouch> ledger = new TouchLedger<>();
    private final Set<BodyPair> ignored = new HashSet<>();
    private final ContactPointLocator locator;

    PhysxTouches(MeshCooking cooking) {
        locator = new ContactPointLocator(cooking);
    }

    /** Where a contact is. The normal points to its first body. */
    record PointAndNormal(Vector3fc point, Vector3fc normal) {}

    /** Two shapes, identified by their addresses, which are never dereferenced. */
    record ShapePair(long low, long high) {
        static ShapePair of(PxShape one, PxShape other) {
            return new ShapePair(
                    Math.min(one.getAddress(), other.getAddress()), Math.max(one.getAddress(), other.getAddress()));
        }
    }

    void found(PhysxBody first, PhysxBody second, ShapePair shapes, @Nullable PointAndNormal contact) {
        BodyTouch touch = ledger.get(first, second);
        if (touch == null) {
            touch = new BodyTouch(first, second, contact);
            ledger.put(first, second, touch);
        }
        touch.shapes.add(shapes);
        ledger.markChanged(touch);
    }

    void lost(PhysxBody first, PhysxBody second, ShapePair shapes) {
        BodyTouch touch = ledger.get(first, second);
        if (touch != null) {
            touch.shapes.remove(shapes);
            ledger.markChanged(touch);
        }
    }

    /** Forgets which shapes of a body touch. PhysX finds those that still do again in the next step. */
    void reset(PhysxBody body) {
        for (BodyTouch touch : ledger.pairsOf(body).values()) {
            touch.shapes.clear();
            ledger.markChanged(touch);
        }
    }

    /** Wakes the bodies that are in contact with one. */
    void wakePartnersOf(PhysxBody body) {
        // The order of waking decides the order of solving.
        ledger.pairsOf(body).keySet().stream()
                .filter(other -> other.isDynamic() && BodyPair.of(body, other).canCollide())
                .sorted(Comparator.comparingInt(other -> other.id.index()))
                .forEach(PhysxBody::wake);
    }

    /** Hides the events of a pair that PhysX itself cannot be made to ignore, such as one with a trigger. */
    void setIgnored(BodyPair pair, boolean on) {
        if (on) {
            ignored.add(pair);
        } else {
            ignored.remove(pair);
        }
        BodyTouch touch = ledger.get(pair.low(), pair.high());
        if (touch != null) {
            ledger.markChanged(touch);
        }
    }

    void report(StepReport report) {
        List<BodyTouch> changed = ledger.takeChanged();
        if (changed.isEmpty()) {
            return;
        }
        List<BodyTouch> watched = new ArrayList<>();
        for (BodyTouch touch : changed) {
            if (touch.isWatched()) {
                watched.add(touch);
            } else {
                touch.endStep();
            }
        }
        // PhysX's threads find touches in an order that varies from run to run.
        watched.sort(Comparator.<BodyTouch>comparingInt(
                        touch -> touch.bodies.low().id.index())
                .thenComparingInt(touch -> touch.bodies.high().id.index()));
        for (BodyTouch touch : watched) {
            boolean visible = !ignored.contains(touch.bodies);
            // A fast body's touch can come and go within a step. It is then reported as a begin and an end.
            touch.report(visible && (touch.isNew || !touch.shapes.isEmpty()), report);
            touch.report(visible && !touch.shapes.isEmpty(), report);
            touch.endStep();
        }
    }

    @Override
    public void close() {
        locator.close();
    }

    /** Two bodies, with the pairs of their shapes that touch. */
    final class BodyTouch extends TouchingPair<PhysxBody> {
        private final BodyPair bodies;

        /** Where the contact began, if it was watched then. */
        private final @Nullable PointAndNormal start;

        private final Set<ShapePair> shapes = new HashSet<>(2);
        private boolean isNew = true;

        private BodyTouch(PhysxBody first, PhysxBody second, @Nullable PointAndNormal start) {
            super(first, second);
            this.start = start;
            bodies = BodyPair.of(first, second);
        }

        @Override
        protected void reportContactBegan(StepReport report) {
            if (start != null) {
                report.contactBegan(first.id, second.id, start.point(), start.normal());
                return;
            }
            Vector3f point = new Vector3f();
            Vector3f normal = new Vector3f();
            PhysxBody mover = first.isDynamic() ? first : second;
            locate(mover, mover == first ? second : first, point, normal);
            report.contactBegan(first.id, second.id, point, mover == first ? normal : normal.negate());
        }

        /** Uses the first two parts that touch, in the bodies' own order, since the order of addresses varies. */
        private void locate(PhysxBody mover, PhysxBody other, Vector3f point, Vector3f normal) {
            for (ColliderPart own : mover.parts) {
                for (ColliderPart theirs : other.parts) {
                    if (shapes.contains(ShapePair.of(own.pxShape, theirs.pxShape))) {
                        locator.locate(own, theirs, point, normal);
                        return;
                    }
                }
            }
            locator.locate(mover.parts.get(0), other.parts.get(0), point, normal);
        }

        private void endStep() {
            isNew = false;
            if (shapes.isEmpty()) {
                ledger.remove(first, second);
            }
        }
    }
}
