package dev.detent.plugin.physics.physx;

import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import physx.physics.PxShape;

/**
 * Turns the touches of shapes into those of whole bodies. It reports only what differs at the end of a step, so a
 * touch that PhysX drops and finds again, as it does after any change of shape or filter, goes on unbroken.
 *
 * <p>It keeps every touch, watched or not, so that watching a body changes nothing in PhysX.
 */
final class PhysxTouches {
    private final Map<PhysxBody, Map<PhysxBody, Entry>> entries = new IdentityHashMap<>();
    private final Set<Entry> changed = new LinkedHashSet<>();
    private final Set<BodyPair> ignored = new HashSet<>();
    private final ContactPointLocator locator;

    PhysxTouches(ContactPointLocator locator) {
        this.locator = locator;
    }

    /** Where a contact is. The normal points to its first body. */
    record Place(Vector3fc point, Vector3fc normal) {
        Place {
            point = new Vector3f(point);
            normal = new Vector3f(normal);
        }
    }

    /** Two shapes, by their addresses, which are never read through. */
    record Shapes(long low, long high) {
        static Shapes of(PxShape one, PxShape other) {
            return new Shapes(
                    Math.min(one.getAddress(), other.getAddress()), Math.max(one.getAddress(), other.getAddress()));
        }
    }

    /** Notes a touch of two shapes. */
    void found(PhysxBody first, PhysxBody second, Shapes shapes, @Nullable Place place) {
        Entry entry = entriesOf(first).get(second);
        if (entry == null) {
            entry = new Entry(first, second, place);
            entriesOf(first).put(second, entry);
            entriesOf(second).put(first, entry);
        }
        entry.shapes.add(shapes);
        changed.add(entry);
    }

    void lost(PhysxBody first, PhysxBody second, Shapes shapes) {
        Entry entry = entries.getOrDefault(first, Map.of()).get(second);
        if (entry != null) {
            entry.shapes.remove(shapes);
            changed.add(entry);
        }
    }

    /** Forgets which shapes of a body touch. Those that still do will be found in the next step. */
    void reset(PhysxBody body) {
        for (Entry entry : entries.getOrDefault(body, Map.of()).values()) {
            entry.shapes.clear();
            changed.add(entry);
        }
    }

    /** Has the touches that a newly watched body has already reported with the next step. */
    void announce(PhysxBody body) {
        changed.addAll(entries.getOrDefault(body, Map.of()).values());
    }

    /** Wakes the bodies that are in contact with one. */
    void wakePartnersOf(PhysxBody body) {
        // The order of waking decides the order of solving.
        entries.getOrDefault(body, Map.of()).keySet().stream()
                .filter(other -> other.isDynamic() && !BodyPair.of(body, other).hasTrigger())
                .sorted(Comparator.comparingInt(other -> other.id.index()))
                .forEach(PhysxBody::wake);
    }

    /** Ends the touches of a body that is removed, without a report. */
    void forget(PhysxBody body) {
        Map<PhysxBody, Entry> own = entries.remove(body);
        if (own != null) {
            own.forEach((other, entry) -> {
                entriesOf(other).remove(body);
                changed.remove(entry);
            });
        }
    }

    /** Hides the touch of a pair that PhysX itself cannot be made to ignore. */
    void setIgnored(BodyPair pair, boolean on) {
        if (on) {
            ignored.add(pair);
        } else {
            ignored.remove(pair);
        }
        Entry entry = entries.getOrDefault(pair.low(), Map.of()).get(pair.high());
        if (entry != null) {
            changed.add(entry);
        }
    }

    void report(StepReport report) {
        if (changed.isEmpty()) {
            return;
        }
        List<Entry> sorted = new ArrayList<>();
        for (Entry entry : changed) {
            if (entry.first.watched || entry.second.watched || entry.pair.hasTrigger()) {
                sorted.add(entry);
            } else {
                entry.isNew = false;
                dropIfOver(entry);
            }
        }
        changed.clear();
        // The order in which PhysX's threads came upon them must not show.
        sorted.sort(Comparator.<Entry>comparingInt(entry -> entry.pair.low().id.index())
                .thenComparingInt(entry -> entry.pair.high().id.index()));
        sorted.forEach(entry -> settle(entry, report));
    }

    private void settle(Entry entry, StepReport report) {
        boolean seen = !ignored.contains(entry.pair);
        // A touch that came and went within the step, as a fast body's can, is still a touch.
        if (seen && !entry.reported && (entry.isNew || !entry.shapes.isEmpty())) {
            entry.reported = true;
            if (entry.pair.hasTrigger()) {
                report.triggerEntered(entry.first.id, entry.second.id);
            } else {
                Place place = entry.place != null ? entry.place : locate(entry);
                report.contactBegan(entry.first.id, entry.second.id, place.point(), place.normal());
            }
        }
        entry.isNew = false;
        if (entry.reported && (!seen || entry.shapes.isEmpty())) {
            entry.reported = false;
            report.separated(entry.first.id, entry.second.id);
        }
        dropIfOver(entry);
    }

    private Place locate(Entry entry) {
        PhysxBody mover = entry.first.isDynamic() ? entry.first : entry.second;
        PhysxBody other = mover == entry.first ? entry.second : entry.first;
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        ColliderPart[] parts = touchingParts(entry, mover, other);
        locator.locate(parts[0], parts[1], point, normal);
        return new Place(point, mover == entry.first ? normal : normal.negate());
    }

    /** The first parts of two bodies that touch, in the bodies' own order, since that of addresses varies. */
    private static ColliderPart[] touchingParts(Entry entry, PhysxBody one, PhysxBody other) {
        for (ColliderPart own : one.parts) {
            for (ColliderPart theirs : other.parts) {
                if (entry.shapes.contains(Shapes.of(own.pxShape, theirs.pxShape))) {
                    return new ColliderPart[] {own, theirs};
                }
            }
        }
        return new ColliderPart[] {one.parts.get(0), other.parts.get(0)};
    }

    private void dropIfOver(Entry entry) {
        if (entry.shapes.isEmpty()) {
            entriesOf(entry.first).remove(entry.second);
            entriesOf(entry.second).remove(entry.first);
        }
    }

    private Map<PhysxBody, Entry> entriesOf(PhysxBody body) {
        return entries.computeIfAbsent(body, key -> new IdentityHashMap<>(2));
    }

    /** The first body is the trigger, if there is one. */
    private static final class Entry {
        final PhysxBody first;
        final PhysxBody second;
        final BodyPair pair;

        /** Where it began, if it was watched then. */
        final @Nullable Place place;

        final Set<Shapes> shapes = new HashSet<>(2);
        boolean isNew = true;
        boolean reported;

        Entry(PhysxBody first, PhysxBody second, @Nullable Place place) {
            this.first = first;
            this.second = second;
            this.place = place;
            pair = BodyPair.of(first, second);
        }
    }
}
