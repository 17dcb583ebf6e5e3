package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a saved anonymous class in a build that may have given it another number. It is known by its <i>origin</i>,
 * which is its method and what it extends, and by its position among the classes that have the same origin.
 */
final class AnonymousClasses {
    static final String ORIGIN = "origin";

    /** Both are left out if the class is the only one of its origin. */
    private static final String POSITION = "originPosition";

    private static final String COUNT = "originCount";

    private final GameClasses classes;
    private final Map<Class<?>, String> origins = new IdentityHashMap<>();
    private final Map<Class<?>, List<Class<?>>> byOuterClass = new HashMap<>();

    AnonymousClasses(GameClasses classes) {
        this.classes = classes;
    }

    void describe(Class<?> type, PartSink out) {
        out.attribute(ORIGIN, () -> originOf(type));
        List<Class<?>> alike = withOrigin(requireNonNull(type.getEnclosingClass()), originOf(type));
        if (alike.size() > 1 && alike.contains(type)) {
            out.attribute(POSITION, () -> alike.indexOf(type));
            out.attribute(COUNT, alike::size);
        }
    }

    /**
     * Null if this build has none, or it cannot be told from others.
     *
     * @param byName the class that has the saved name now, or that the game has declared for it
     */
    @Nullable
    Class<?> find(SavedObject object, @Nullable Class<?> byName) {
        String name = object.className();
        // The game may have given it a name.
        if ((byName != null && !byName.isAnonymousClass()) || name.indexOf('$') < 0) {
            return byName;
        }
        Class<?> outer = object.findClass(name.substring(0, name.lastIndexOf('$')));
        if (outer == null) {
            return byName;
        }
        String origin = classes.withNewNames(object.entry.get(ORIGIN, String.class));
        List<Class<?>> alike = withOrigin(outer, origin);
        int count = object.entry.find(COUNT) instanceof Integer saved ? saved : 1;
        int position = object.entry.find(POSITION) instanceof Integer saved ? saved : 0;
        if (count == 1
                && byName != null
                && !byOuterClass.getOrDefault(outer, List.of()).contains(byName)) {
            // A tool has left a gap in the numbers, so only the name is left.
            return originOf(byName).equals(origin) ? byName : null;
        }
        return alike.size() == count && position >= 0 && position < count ? alike.get(position) : null;
    }

    private List<Class<?>> withOrigin(Class<?> outer, String origin) {
        return byOuterClass.computeIfAbsent(outer, AnonymousClasses::numberedIn).stream()
                .filter(type -> type.isAnonymousClass() && originOf(type).equals(origin))
                .toList();
    }

    private static List<Class<?>> numberedIn(Class<?> outer) {
        List<Class<?>> found = new ArrayList<>();
        while (true) {
            Class<?> next = GameClasses.load(outer.getName() + "$" + (found.size() + 1), outer.getClassLoader());
            if (next == null) {
                return found;
            }
            found.add(next);
        }
    }

    private String originOf(Class<?> anonymous) {
        return origins.computeIfAbsent(anonymous, type -> {
            Class<?>[] interfaces = type.getInterfaces();
            Class<?> base = interfaces.length > 0 ? interfaces[0] : requireNonNull(type.getSuperclass());
            return "L" + base.getName() + "; in "
                    + (type.getEnclosingMethod() == null
                            ? "new"
                            : type.getEnclosingMethod().getName());
        });
    }
}
