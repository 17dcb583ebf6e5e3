package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Shape;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import physx.physics.PxFilterData;
import physx.physics.PxPairFlagEnum;

/**
 * Translates layers and masks into the filter data of PhysX's shapes.
 *
 * <p>The binding's filter lets two shapes meet if either has the other's bit, where Detent needs both to agree; and a
 * filter in Java is not safe on PhysX's threads. So the bodies with one layer and mask form a group, which gets a bit
 * and lists the bits of the groups that it meets. Groups beyond the 31st share the last bit. The filter lets those meet
 * each other, and the contact modifier and the event callback drop what should not have met.
 */
public final class CollisionFilters implements AutoCloseable {
    private static final int SHARED = 1 << 31;

    /** Every pair of shapes has these from its start, since PhysX drops the contacts of a pair whose flags change. */
    private static final int NOTIFY = PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_LOST.value
            | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value;

    private final HandleTable<PhysxBody> bodies;
    private final RefCountedCache<LayerAndMask, FilterGroup> groups = new RefCountedCache<>(this::create, this::free);

    /** The groups with a bit of their own, by its position. */
    private final @Nullable FilterGroup[] owners = new FilterGroup[Integer.SIZE - 1];

    private final PxFilterData data = new PxFilterData(0, 0, 0, 0);

    /** How many groups share the last bit. */
    private int sharing;

    public CollisionFilters(HandleTable<PhysxBody> bodies) {
        this.bodies = bodies;
    }

    /** Counts a body with a layer and mask, until {@link #release}. */
    void acquire(BodySpec spec) {
        groups.acquire(LayerAndMask.of(spec));
    }

    void release(BodySpec spec) {
        groups.release(LayerAndMask.of(spec));
    }

    /** Whether the filter alone keeps apart all bodies that must not meet. */
    public boolean areExact() {
        return sharing == 0;
    }

    /** Writes a part's filter data, for collisions and for queries. */
    public void apply(ColliderPart part) {
        BodySpec spec = part.body.spec;
        FilterGroup group = groups.get(LayerAndMask.of(spec));
        data.setWord0(group.bit);
        data.setWord1(group.meets);
        boolean modified = group.bit == SHARED || part.correctsSeams || part.shape instanceof Shape.Cylinder;
        data.setWord2(NOTIFY
                | (modified ? PxPairFlagEnum.eMODIFY_CONTACTS.value : 0)
                | (PhysxBodyFactory.isContinuous(spec) ? PxPairFlagEnum.eDETECT_CCD_CONTACT.value : 0));
        part.pxShape.setSimulationFilterData(data);
        // A query sees the shapes with which it shares a bit.
        data.setWord0(1 << spec.layer());
        data.setWord1(0);
        data.setWord2(0);
        if (part.body.isScenery()) {
            selectScenery(data);
        }
        part.pxShape.setQueryFilterData(data);
    }

    /** Sets the bit that all solid scenery has for queries. */
    public static void selectScenery(PxFilterData query) {
        query.setWord1(1);
    }

    @Override
    public void close() {
        data.destroy();
    }

    private FilterGroup create(LayerAndMask key) {
        int free = Arrays.asList(owners).indexOf(null);
        FilterGroup group = new FilterGroup(key, free < 0 ? SHARED : 1 << free);
        if (free < 0) {
            group.meets = SHARED;
            sharing++;
        } else {
            correctOthers(group);
            owners[free] = group;
        }
        for (FilterGroup owner : owners) {
            group.meets |= owner != null && group.example.meets(owner.example) ? owner.bit : 0;
        }
        return group;
    }

    private void free(FilterGroup group) {
        if (group.bit == SHARED) {
            sharing--;
        } else {
            owners[Integer.numberOfTrailingZeros(group.bit)] = null;
        }
    }

    /**
     * Updates the other groups' lists for a bit's new owner. They may still list the bit for its previous owner. And a
     * group with the shared bit cannot be listed, so it must list the new group itself.
     */
    private void correctOthers(FilterGroup added) {
        Set<FilterGroup> corrected = new HashSet<>();
        groups.forEach(other -> {
            boolean meets = added.example.meets(other.example);
            boolean listed = (other.meets & added.bit) != 0;
            if (listed ? !meets : (meets && other.bit == SHARED)) {
                other.meets ^= added.bit;
                corrected.add(other);
            }
        });
        if (!corrected.isEmpty()) {
            bodies.forEach(body -> {
                if (corrected.contains(groups.get(LayerAndMask.of(body.spec)))) {
                    body.parts.forEach(this::apply);
                }
            });
        }
    }

    private record LayerAndMask(int layer, int mask) {
        static LayerAndMask of(BodySpec spec) {
            return new LayerAndMask(spec.layer(), spec.mask());
        }
    }

    /** All bodies with one layer and mask. */
    private static final class FilterGroup {
        final BodySpec example;
        final int bit;

        /** The bits of groups that it meets. Of two groups that meet, it is enough that one lists the other. */
        int meets;

        FilterGroup(LayerAndMask key, int bit) {
            example = BodySpec.of(new Shape.Sphere(1)).withLayer(key.layer).withMask(key.mask);
            this.bit = bit;
        }
    }
}
