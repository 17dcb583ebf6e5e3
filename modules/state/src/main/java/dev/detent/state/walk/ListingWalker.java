package dev.detent.state.walk;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.Stateful;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes one {@link StateListing}. Two states have the same listing exactly when they have the same digest, apart from
 * collisions.
 */
public final class ListingWalker extends StateWalker {
    /** A longer array of primitives is listed as one hash for each range of this length, to save memory. */
    private static final int RANGE_LENGTH = 1024;

    private final Map<StatePath, List<String>> values = new HashMap<>();
    private final List<PathToObject> pathsToObjects = new ArrayList<>();
    private final Deque<StatePath> outer = new ArrayDeque<>();
    private StatePath scope = StatePath.ROOT;

    private record PathToObject(StatePath path, ReachedObject target) {}

    private ListingWalker(ClassLayouts layouts, ComponentFinder components) {
        super(layouts, components);
    }

    /** Lists what a part lists, and all that it leads to. */
    public static StateListing list(Stateful root, ClassLayouts layouts, ComponentFinder components) {
        ListingWalker walker = new ListingWalker(layouts, components);
        root.visitState(walker);
        walker.listReachedObjects();
        for (PathToObject found : walker.pathsToObjects) {
            if (!found.path().equals(found.target().path)) {
                walker.put(found.path(), "the object at " + found.target().path);
            }
        }
        // Scopes that share a name have no order.
        Map<StatePath, String> joined = new HashMap<>();
        walker.values.forEach(
                (path, texts) -> joined.put(path, texts.stream().sorted().collect(Collectors.joining(" and "))));
        return new StateListing(joined);
    }

    @Override
    public void enter(String name) {
        push(scope.child(name));
    }

    @Override
    public void enter(StateReference named) {
        enter("[" + named.stateName() + "]");
    }

    @Override
    public void enterActor(StateReference named) {
        actor = named;
        push(new StatePath(named.stateName(), "", "", false));
    }

    @Override
    public void enterComponent(String name) {
        push(new StatePath(scope.actor(), name, "", false));
    }

    @Override
    public void leave() {
        scope = outer.pop();
    }

    @Override
    public void flag(String name, boolean value) {
        put(scope.child(name), Boolean.toString(value));
    }

    @Override
    public void number(String name, long value) {
        put(scope.child(name), Long.toString(value));
    }

    @Override
    public void number(String name, float value) {
        put(scope.child(name), Float.toString(value));
    }

    @Override
    public void number(String name, double value) {
        put(scope.child(name), Double.toString(value));
    }

    @Override
    public void vector(String name, float x, float y, float z) {
        put(scope.child(name), Arrays.toString(new float[] {x, y, z}));
    }

    @Override
    public void quaternion(String name, float x, float y, float z, float w) {
        put(scope.child(name), Arrays.toString(new float[] {x, y, z, w}));
    }

    @Override
    public void text(String name, String value) {
        put(scope.child(name), '"' + value + '"');
    }

    @Override
    public void order(String name, long value) {
        put(scope.child(name).asOrder(), Long.toString(value));
    }

    @Override
    public void reference(String name, @Nullable StateReference target) {
        if (target != null) {
            put(scope.child(name), target.stateName());
        }
    }

    @Override
    void addPath(String name, ReachedObject target, boolean first) {
        StatePath path = scope.child(name);
        if (target.path == null || path.compareTo(target.path) < 0) {
            target.path = path;
        }
        addAlias(name, target);
    }

    @Override
    void addAlias(String name, ReachedObject target) {
        pathsToObjects.add(new PathToObject(scope.child(name), target));
    }

    @Override
    void enterObject(ReachedObject object) {
        outer.clear();
        push(requireNonNull(object.path));
    }

    @Override
    void enterKey(Object key, long keyHash) {
        String name;
        if (key instanceof StateReference named) {
            name = named.stateName();
        } else if (key instanceof Enum<?> constant) {
            name = constant.name();
        } else {
            name = key instanceof String || key instanceof Integer || key instanceof Long
                    ? key.toString()
                    : HexFormat.of().toHexDigits(keyHash);
        }
        enter("[" + name + "]");
    }

    @Override
    void listArray(Object array) {
        int length = Array.getLength(array);
        if (length <= RANGE_LENGTH || array instanceof Object[]) {
            super.listArray(array);
            return;
        }
        number("length", length);
        int from = 0;
        while (from < length) {
            int to = from + Math.min(RANGE_LENGTH, length - from);
            put(
                    scope.child("[" + from + ".." + (to - 1) + "]"),
                    "values with the hash " + HexFormat.of().toHexDigits(hasher().hashElements(array, from, to)));
            from = to;
        }
    }

    @Override
    void className(ClassLayout layout) {
        text("class", layout.name);
    }

    @Override
    String element(int index) {
        return "[" + index + "]";
    }

    private void push(StatePath inner) {
        outer.push(scope);
        scope = inner;
    }

    private void put(StatePath path, String text) {
        values.computeIfAbsent(path, absent -> new ArrayList<>(1)).add(text);
    }
}
