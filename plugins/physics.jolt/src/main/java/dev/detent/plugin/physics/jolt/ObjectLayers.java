package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Gives each combination of layer, mask and motion one of Jolt's object layers, whose pairs Jolt filters by a table.
 * The table's entries cannot be used again. Once it is full, further combinations share layers that meet everything,
 * and {@link ContactFilter} sorts their contacts out.
 */
final class ObjectLayers implements AutoCloseable {
    /** Of triggers, which Jolt only moves and finds for queries. */
    static final int MEETS_NOTHING = 0;

    private static final int SHARED = 2;
    private static final int FIRST_OWN = 4;
    private static final int COUNT = 512;

    /** An odd layer is for static bodies, which have a tree of their own in the broad phase. */
    final MapObj2Bp trees = new MapObj2Bp(COUNT, 2);

    final ObjVsBpFilter treeFilter = new ObjVsBpFilter(COUNT, 2);
    final ObjVsObjFilter pairFilter = new ObjVsObjFilter(COUNT);
    private final Map<Long, Integer> layers = new LinkedHashMap<>();
    private boolean full;

    ObjectLayers() {
        for (int layer = 0; layer < COUNT; layer++) {
            trees.add(layer, layer & 1);
        }
        for (int layer = MEETS_NOTHING; layer < SHARED; layer++) {
            treeFilter.disableObj(layer);
            pairFilter.disableLayer(layer);
        }
    }

    /** Whether any body has been given a layer that does not filter. */
    boolean isFull() {
        return full;
    }

    int layerOf(BodySpec spec) {
        return (spec.isTrigger() ? MEETS_NOTHING : solidLayer(spec)) + (spec.motion() == Motion.STATIC ? 1 : 0);
    }

    private int solidLayer(BodySpec spec) {
        long key = (long) spec.mask() << 32 | spec.layer();
        Integer known = layers.get(key);
        if (known != null) {
            return known;
        }
        int layer = FIRST_OWN + 2 * layers.size();
        if (layer == COUNT) {
            full = true;
            return SHARED;
        }
        layers.put(key, layer);
        layers.forEach((otherKey, other) -> {
            int otherMask = (int) (otherKey >> 32);
            if ((spec.mask() >>> otherKey.intValue() & otherMask >>> spec.layer() & 1) == 0) {
                for (int motions = 0; motions < 4; motions++) {
                    pairFilter.disablePair(layer + (motions & 1), other + (motions >> 1));
                }
            }
        });
        return layer;
    }

    @Override
    public void close() {
        trees.close();
        treeFilter.close();
        pairFilter.close();
    }
}
