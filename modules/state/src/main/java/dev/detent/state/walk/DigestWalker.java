package dev.detent.state.walk;

import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.Stateful;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link StateDigest}. Each scope has a <i>label</i>, which is a hash of its path. Its values are hashed in
 * order, starting from that label, and the results of all scopes are added up, so that the order of scopes does not
 * count. It allocates nothing for primitive values.
 */
public final class DigestWalker extends StateWalker {
    private static final long SEED = 0xA0761D6478BD642FL;
    private static final long MULTIPLIER = 0xE7037ED1A0B428DBL;

    /** A key is named by its own fields, and by those of the records in it to this depth. */
    private static final int KEY_DEPTH = 4;

    private final boolean hashesKeys;

    /** The hashes of this walk's large values, so that one which is shared is read once. */
    private final Map<Object, StateDigest> hashes = new IdentityHashMap<>();

    /** The label and the hash so far of each scope around the open one. */
    private long[] outer = new long[32];

    private int depth;
    private long label;
    private long hash;
    private long content;
    private long order;
    private int keyDepth;
    private int actorHash;

    public DigestWalker(ClassLayouts layouts, ComponentFinder components) {
        this(layouts, components, false);
    }

    private DigestWalker(ClassLayouts layouts, ComponentFinder components, boolean hashesKeys) {
        super(layouts, components);
        this.hashesKeys = hashesKeys;
    }

    /** A walker for {@link #hashKey}. */
    static DigestWalker forKeys(ClassLayouts layouts, ComponentFinder components) {
        return new DigestWalker(layouts, components, true);
    }

    /** Digests what a part lists, and all that it leads to. */
    public StateDigest digest(Stateful root) {
        start();
        try {
            root.visitState(this);
            listReachedObjects();
            return new StateDigest(content, order);
        } finally {
            forgetObjects();
            forgetHashes();
        }
    }

    /** Tells the members of a set apart, without following their references far. */
    long hashKey(Object key) {
        start();
        if (key instanceof Collection || key instanceof Map || key.getClass().isArray()) {
            constant("", key, (name, large, walker) -> walker.value(name, large));
        } else {
            value("", key);
        }
        return content + hash;
    }

    /** Hashes a range of an array of primitives. */
    long hashElements(Object array, int from, int to) {
        start();
        listElements(array, from, to);
        return hash;
    }

    void forgetHashes() {
        if (!hashes.isEmpty()) {
            hashes.clear();
        }
    }

    /**
     * The members of a key that is itself a set get no hash of their own, or a set that holds itself would never end.
     */
    @Override
    long hashOfKey(Object key) {
        return hashesKeys ? 0 : super.hashOfKey(key);
    }

    @Override
    void constant(String name, Object value, PlainValues.ValueWriter writer) {
        StateDigest known = hashes.get(value);
        if (known == null) {
            long outerContent = content;
            long outerOrder = order;
            // Its hash must not depend on where it is found.
            push(SEED - label);
            content = 0;
            order = 0;
            writer.write("", value, this);
            leave();
            known = new StateDigest(content, order);
            hashes.put(value, known);
            content = outerContent;
            order = outerOrder;
        }
        add(name, known.content());
        order += known.order() == 0 ? 0 : mix(hash + known.order());
    }

    @Override
    public void enter(String name) {
        push(name.hashCode());
    }

    @Override
    public void enter(StateReference named) {
        push(named.stateNameHash());
    }

    @Override
    public void enterActor(StateReference named) {
        actor = named;
        actorHash = named.stateNameHash();
        // The top bit keeps actors apart from the SDK's own scopes.
        push(actorHash ^ Long.MIN_VALUE);
    }

    @Override
    public void enterComponent(String name) {
        push(name.hashCode());
    }

    /** A scope with no values adds nothing. */
    @Override
    public void leave() {
        content += hash == label ? 0 : hash;
        hash = outer[--depth];
        label = outer[--depth];
    }

    @Override
    public void flag(String name, boolean value) {
        add(name, value ? 1 : 0);
    }

    @Override
    public void number(String name, long value) {
        add(name, value);
    }

    /** Every NaN counts as the same, since processors differ in their bits. */
    @Override
    public void number(String name, float value) {
        add(name, Float.floatToIntBits(value));
    }

    @Override
    public void number(String name, double value) {
        add(name, Double.doubleToLongBits(value));
    }

    @Override
    public void vector(String name, float x, float y, float z) {
        hash = mix(hash ^ pair(x, y));
        add(name, Float.floatToIntBits(z));
    }

    @Override
    public void quaternion(String name, float x, float y, float z, float w) {
        hash = mix(hash ^ pair(x, y));
        add(name, pair(z, w));
    }

    @Override
    public void text(String name, String value) {
        // Its hash code is cached, but short texts such as "Aa" and "BB" share one.
        int length = value.length();
        long ends = length == 0 ? 0 : (value.charAt(0) << Character.SIZE) + value.charAt(length - 1) + length;
        add(name, (ends << Integer.SIZE) + value.hashCode());
    }

    /** Every character counts, since texts such as "xAax" and "xBBx" share their hash code. */
    @Override
    void gameText(String name, String value) {
        long packed = 0;
        for (int i = 0; i < value.length(); i++) {
            packed = (packed << Character.SIZE) | value.charAt(i);
            if (i % 4 == 3) {
                add("", packed);
            }
        }
        add("", value.length());
        add(name, packed);
    }

    @Override
    public void order(String name, long value) {
        order += mix(label + name.hashCode() * SEED + value);
    }

    @Override
    public void reference(String name, @Nullable StateReference target) {
        if (target != null) {
            add(name, target == actor ? actorHash : target.stateNameHash());
        }
    }

    @Override
    void reach(String name, Object value, ClassLayout layout, @Nullable StateField field) {
        if (!hashesKeys) {
            super.reach(name, value, layout, field);
        } else if (keyDepth == 0 || (keyDepth < KEY_DEPTH && layout.type.isRecord())) {
            keyDepth++;
            listContent(value, layout);
            keyDepth--;
        }
    }

    @Override
    void addPath(String name, ReachedObject target, boolean first) {
        add(name, SEED);
        target.label = (first ? 0 : target.label) + hash;
    }

    @Override
    void addAlias(String name, ReachedObject target) {
        add(name, target.label);
    }

    @Override
    void enterObject(ReachedObject object) {
        depth = 0;
        label = SEED;
        hash = SEED;
        push(object.label);
    }

    @Override
    void enterKey(Object key, long keyHash) {
        push(keyHash);
    }

    @Override
    void className(ClassLayout layout) {
        hash = mix(hash + layout.name.hashCode());
    }

    @Override
    String element(int index) {
        hash += SEED;
        return "";
    }

    private void start() {
        depth = 0;
        keyDepth = 0;
        label = SEED;
        hash = SEED;
        content = 0;
        order = 0;
    }

    private void push(long name) {
        if (depth == outer.length) {
            outer = Arrays.copyOf(outer, 2 * depth);
        }
        outer[depth++] = label;
        outer[depth++] = hash;
        label = mix(label + name);
        hash = label;
    }

    private void add(String name, long value) {
        hash = mix(hash ^ (value + name.hashCode() * SEED));
    }

    private static long pair(float high, float low) {
        return ((long) Float.floatToIntBits(high) << Integer.SIZE) + Float.floatToIntBits(low);
    }

    /** Folds the two halves of a 128-bit product, so that each bit of the input reaches every bit of the result. */
    private static long mix(long value) {
        return (value * MULTIPLIER) ^ Math.multiplyHigh(value, MULTIPLIER);
    }
}
