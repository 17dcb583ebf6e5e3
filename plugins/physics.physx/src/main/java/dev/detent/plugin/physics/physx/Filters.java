package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import physx.physics.PxFilterData;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxShape;

/**
 * Puts layers and masks into the words that the binding's filter reads.
 *
 * <p>That filter lets two shapes meet if either has the other's bit, where Detent needs both to agree; and a filter in
 * Java is not safe on PhysX's threads. So each distinct pair of layer and mask gets a bit, and lists the bits of the
 * earlier pairs that it meets.
 */
final class Filters implements AutoCloseable {
    private static final int NOTIFY = PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_LOST.value
            | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value;

    private final List<Kind> kinds = new ArrayList<>();
    private final PxFilterData data = new PxFilterData(0, 0, 0, 0);

    /** Throws if a body's layer and mask are one pair too many. */
    void admit(BodySpec spec) {
        kindOf(spec);
    }

    void apply(PhysxBody body, PxShape shape) {
        Kind kind = kindOf(body.spec);
        data.setWord0(kind.bit());
        data.setWord1(kind.meets());
        data.setWord2((body.watched ? NOTIFY : 0)
                | (Workshop.isContinuous(body.spec) ? PxPairFlagEnum.eDETECT_CCD_CONTACT.value : 0));
        shape.setSimulationFilterData(data);
        shape.setQueryFilterData(forQuery(1 << body.spec.layer()));
    }

    /** A query sees the shapes with which it shares a bit. */
    PxFilterData forQuery(int mask) {
        data.setWord0(mask);
        data.setWord1(0);
        data.setWord2(0);
        return data;
    }

    @Override
    public void close() {
        data.destroy();
    }

    private Kind kindOf(BodySpec spec) {
        int meets = 0;
        for (Kind kind : kinds) {
            if (kind.example().layer() == spec.layer() && kind.example().mask() == spec.mask()) {
                return kind;
            }
            meets |= spec.meets(kind.example()) ? kind.bit() : 0;
        }
        if (kinds.size() == Integer.SIZE) {
            throw new IllegalStateException("PhysX has room for 32 different pairs of layer and mask in a scene.");
        }
        int bit = 1 << kinds.size();
        BodySpec example =
                BodySpec.of(new Shape.Sphere(1)).withLayer(spec.layer()).withMask(spec.mask());
        Kind kind = new Kind(example, bit, meets | (spec.meets(spec) ? bit : 0));
        kinds.add(kind);
        return kind;
    }

    private record Kind(BodySpec example, int bit, int meets) {}
}
