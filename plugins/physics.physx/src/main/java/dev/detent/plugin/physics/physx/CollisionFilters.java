package dev.detent.plugin.physics.physx;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import physx.physics.PxFilterData;
import physx.physics.PxPairFlagEnum;

/**
 * Puts layers and masks into the words that the binding's filter reads.
 *
 * <p>That filter lets two shapes meet if either has the other's bit, where Detent needs both to agree; and a filter in
 * Java is not safe on PhysX's threads. So each distinct pair of layer and mask among the living bodies gets a bit, and
 * lists the bits of the pairs that it meets. Pairs beyond the 31st share the last bit. The filter lets those meet each
 * other, and {@link ContactModifier} and {@link TouchEventCallback} drop what should not have met.
 */
final class CollisionFilters implements AutoCloseable {
    private static final int SHARED = 1 << 31;

    /** Every pair has these from its start, since PhysX drops the contacts of a pair whose flags change. */
    private static final int NOTIFY = PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_LOST.value
            | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value;

    private final HandleTable<PhysxBody> bodies;
    private final Map<Long, FilterGroup> groups = new HashMap<>();

    /** The kinds with a bit of their own, by its position. */
    private final @Nullable FilterGroup[] owners = new FilterGroup[Integer.SIZE - 1];

    private final PxFilterData data = new PxFilterData(0, 0, 0, 0);

    /** How many kinds share the last bit. */
    private int sharing;

    CollisionFilters(HandleTable<PhysxBody> bodies) {
        this.bodies = bodies;
    }

    /** Counts a body of a layer and mask, until {@link #release}. */
    void acquire(BodySpec spec) {
        FilterGroup group = groups.get(keyOf(spec));
        if (group == null) {
            group = create(spec);
            groups.put(keyOf(spec), group);
        }
        group.users++;
    }

    void release(BodySpec spec) {
        FilterGroup group = groupOf(spec);
        if (--group.users == 0) {
            groups.remove(keyOf(spec));
            if (group.bit == SHARED) {
                sharing--;
            } else {
                owners[Integer.numberOfTrailingZeros(group.bit)] = null;
            }
        }
    }

    /** Whether the filter alone keeps apart all that must not meet. */
    boolean areExact() {
        return sharing == 0;
    }

    void apply(ColliderPart part) {
        BodySpec spec = part.body.spec;
        FilterGroup group = groupOf(spec);
        data.setWord0(group.bit);
        data.setWord1(group.meets);
        data.setWord2(NOTIFY
                | (group.bit == SHARED || part.correctsSeams ? PxPairFlagEnum.eMODIFY_CONTACTS.value : 0)
                | (PhysxBodyFactory.isContinuous(spec) ? PxPairFlagEnum.eDETECT_CCD_CONTACT.value : 0));
        part.pxShape.setSimulationFilterData(data);
        forQuery(1 << spec.layer());
        if (part.body.isScenery()) {
            selectScenery(data);
        }
        part.pxShape.setQueryFilterData(data);
    }

    /** A query sees the shapes with which it shares a bit. */
    PxFilterData forQuery(int mask) {
        data.setWord0(mask);
        data.setWord1(0);
        data.setWord2(0);
        return data;
    }

    /** Sets the bit that all solid scenery has for queries. */
    static void selectScenery(PxFilterData query) {
        query.setWord1(1);
    }

    @Override
    public void close() {
        data.destroy();
    }

    private FilterGroup create(BodySpec spec) {
        int free = Arrays.asList(owners).indexOf(null);
        FilterGroup group = new FilterGroup(spec, free < 0 ? SHARED : 1 << free);
        if (free < 0) {
            group.meets = SHARED;
            sharing++;
        } else {
            correctOthers(group);
            owners[free] = group;
        }
        for (FilterGroup owner : owners) {
            group.meets |= owner != null && spec.meets(owner.example) ? owner.bit : 0;
        }
        return group;
    }

    /**
     * Others may still list a bit for its last owner. And a kind that shares its bit cannot be listed, so it must list.
     */
    private void correctOthers(FilterGroup added) {
        Set<FilterGroup> corrected = new HashSet<>();
        for (FilterGroup other : groups.values()) {
            boolean meets = added.example.meets(other.example);
            boolean listed = (other.meets & added.bit) != 0;
            if (listed ? !meets : (meets && other.bit == SHARED)) {
                other.meets ^= added.bit;
                corrected.add(other);
            }
        }
        if (!corrected.isEmpty()) {
            bodies.forEach(body -> {
                if (corrected.contains(groupOf(body.spec))) {
                    body.parts.forEach(this::apply);
                }
            });
        }
    }

    private FilterGroup groupOf(BodySpec spec) {
        return requireNonNull(groups.get(keyOf(spec)));
    }

    private static long keyOf(BodySpec spec) {
        return (long) spec.mask() << Integer.SIZE | spec.layer();
    }

    private static final class FilterGroup {
        final BodySpec example;
        final int bit;
        int meets;
        int users;

        FilterGroup(BodySpec spec, int bit) {
            // The spec itself would keep its shape in memory.
            example = BodySpec.of(new Shape.Sphere(1)).withLayer(spec.layer()).withMask(spec.mask());
            this.bit = bit;
        }
    }
}
