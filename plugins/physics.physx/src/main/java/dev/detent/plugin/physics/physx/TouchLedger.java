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
import physx.physics.PxShape;

/**
 * Turns the touches of shapes into those of whole bodies. It reports only what differs at the end of a step, so a
 * touch that PhysX drops and finds again, as it does after any change of shape or filter, goes on unbroken.
 */
final class TouchLedger {
    private final Map<PhysxBody, Map<PhysxBody, Entry>> entries = new IdentityHashMap<>();
    private final Set<Entry> changed = new LinkedHashSet<>();
    private final Set<BodyPair> ignored = new HashSet<>();

    /** Two shapes, by their addresses, which are never read through. */
    record Shapes(long low, long high) {
        static Shapes of(PxShape one, PxShape other) {
            return new Shapes(
                    Math.min(one.getAddress(), other.getAddress()), Math.max(one.getAddress(), other.getAddress()));
        }
    }

    /** Notes a touch of two shapes. The normal points to the first body. */
    void found(PhysxBody first, PhysxBody second, Shapes shapes, Vector3fc point, Vector3fc normal) {
        Entry entry = entriesOf(first).get(second);
        if (entry == null) {
            entry = new Entry(first, second, new Vector3f(point), new Vector3f(normal));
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
        // The order in which PhysX's threads came upon them must not show.
        List<Entry> sorted = new ArrayList<>(changed);
        changed.clear();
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
                report.contactBegan(entry.first.id, entry.second.id, entry.point, entry.normal);
            }
        }
        entry.isNew = false;
        if (entry.reported && (!seen || entry.shapes.isEmpty())) {
            entry.reported = false;
            report.separated(entry.first.id, entry.second.id);
        }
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
        final Vector3fc point;
        final Vector3fc normal;
        final Set<Shapes> shapes = new HashSet<>(2);
        boolean isNew = true;
        boolean reported;

        Entry(PhysxBody first, PhysxBody second, Vector3fc point, Vector3fc normal) {
            this.first = first;
            this.second = second;
            this.point = point;
            this.normal = normal;
            pair = BodyPair.of(first, second);
        }
    }
}
