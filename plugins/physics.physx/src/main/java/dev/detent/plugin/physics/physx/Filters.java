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
 * other, and {@link ContactModifier} and {@link TouchCallback} drop what should not have met.
 */
final class Filters implements AutoCloseable {
    private static final int SHARED = 1 << 31;

    /** Every pair has these from its start, since PhysX drops the contacts of a pair whose flags change. */
    private static final int NOTIFY = PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_LOST.value
            | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value;

    private final HandleTable<PhysxBody> bodies;
    private final Map<Long, Kind> kinds = new HashMap<>();

    /** The kinds with a bit of their own, by its position. */
    private final @Nullable Kind[] owners = new Kind[Integer.SIZE - 1];

    private final PxFilterData data = new PxFilterData(0, 0, 0, 0);

    /** How many kinds share the last bit. */
    private int sharing;

    Filters(HandleTable<PhysxBody> bodies) {
        this.bodies = bodies;
    }

    /** Counts a body of a layer and mask, until {@link #giveBack}. */
    void take(BodySpec spec) {
        Kind kind = kinds.get(keyOf(spec));
        if (kind == null) {
            kind = create(spec);
            kinds.put(keyOf(spec), kind);
        }
        kind.users++;
    }

    void giveBack(BodySpec spec) {
        Kind kind = kindOf(spec);
        if (--kind.users == 0) {
            kinds.remove(keyOf(spec));
            if (kind.bit == SHARED) {
                sharing--;
            } else {
                owners[Integer.numberOfTrailingZeros(kind.bit)] = null;
            }
        }
    }

    /** Whether the filter alone keeps apart all that must not meet. */
    boolean areExact() {
        return sharing == 0;
    }

    void apply(BodyPart part) {
        BodySpec spec = part.body.spec;
        Kind kind = kindOf(spec);
        data.setWord0(kind.bit);
        data.setWord1(kind.meets);
        data.setWord2(NOTIFY
                | (kind.bit == SHARED || part.seamed ? PxPairFlagEnum.eMODIFY_CONTACTS.value : 0)
                | (Workshop.isContinuous(spec) ? PxPairFlagEnum.eDETECT_CCD_CONTACT.value : 0));
        part.shape.setSimulationFilterData(data);
        forQuery(1 << spec.layer());
        if (part.body.isScenery()) {
            selectScenery(data);
        }
        part.shape.setQueryFilterData(data);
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

    private Kind create(BodySpec spec) {
        int free = Arrays.asList(owners).indexOf(null);
        Kind kind = new Kind(spec, free < 0 ? SHARED : 1 << free);
        if (free < 0) {
            kind.meets = SHARED;
            sharing++;
        } else {
            correctOthers(kind);
            owners[free] = kind;
        }
        for (Kind owner : owners) {
            kind.meets |= owner != null && spec.meets(owner.example) ? owner.bit : 0;
        }
        return kind;
    }

    /**
     * Others may still list a bit for its last owner. And a kind that shares its bit cannot be listed, so it must list.
     */
    private void correctOthers(Kind added) {
        Set<Kind> corrected = new HashSet<>();
        for (Kind other : kinds.values()) {
            boolean meets = added.example.meets(other.example);
            boolean listed = (other.meets & added.bit) != 0;
            if (listed ? !meets : (meets && other.bit == SHARED)) {
                other.meets ^= added.bit;
                corrected.add(other);
            }
        }
        if (!corrected.isEmpty()) {
            bodies.forEach(body -> {
                if (corrected.contains(kindOf(body.spec))) {
                    body.parts.forEach(this::apply);
                }
            });
        }
    }

    private Kind kindOf(BodySpec spec) {
        return requireNonNull(kinds.get(keyOf(spec)));
    }

    private static long keyOf(BodySpec spec) {
        return (long) spec.mask() << Integer.SIZE | spec.layer();
    }

    private static final class Kind {
        final BodySpec example;
        final int bit;
        int meets;
        int users;

        Kind(BodySpec spec, int bit) {
            // The spec itself would keep its shape in memory.
            example = BodySpec.of(new Shape.Sphere(1)).withLayer(spec.layer()).withMask(spec.mask());
            this.bit = bit;
        }
    }
}
