package dev.detent.state.save;

import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds classes by the names in a save, and says which are the game's own. It initialises none. */
public final class GameClasses {
    final CodeChanges changes;

    private final List<ClassLoader> loaders;
    private final Predicate<Class<?>> ofGame;
    private final ClassRenames toNew;
    private final ClassRenames toOld;
    private final Map<Class<?>, Boolean> verdicts = new IdentityHashMap<>();

    public GameClasses(List<ClassLoader> loaders, Predicate<Class<?>> ofGame, CodeChanges changes) {
        this.loaders = loaders;
        this.ofGame = ofGame;
        this.changes = changes;
        Map<String, String> newNames = new HashMap<>();
        Map<String, String> oldNames = new HashMap<>();
        changes.classes().forEach((old, type) -> {
            newNames.put(old, type.getName());
            oldNames.put(type.getName(), old);
        });
        toNew = new ClassRenames(newNames);
        toOld = new ClassRenames(oldNames);
    }

    /** Whether a save may have objects of a class made. */
    boolean isOwn(Class<?> type) {
        return verdicts.computeIfAbsent(
                type, unknown -> !StateClasses.isSdk(type) && !StateClasses.isJdk(type) && ofGame.test(type));
    }

    /** Whether a save may hold the class itself, as a value or as that of an enum constant. */
    boolean mayName(Class<?> type) {
        if (type.isArray()) {
            return mayName(type.getComponentType());
        }
        String owner = type.getPackageName();
        return !type.isHidden()
                && (isOwn(type)
                        || StateClasses.isSdk(type)
                        || Stream.of(
                                        "java.lang",
                                        "java.util",
                                        "java.util.concurrent",
                                        "java.time",
                                        "java.time.temporal",
                                        "java.math",
                                        "org.joml")
                                .anyMatch(owner::equals));
    }

    /** The plugin whose loader has a class, which tells apart two classes with one name; empty for the program. */
    static String pluginOf(Class<?> type) {
        ClassLoader loader = ContextLoader.of(type);
        return loader == null ? "" : String.valueOf(loader.getName());
    }

    /** Null if this build has no such class. The name is that of {@link Class#getName}. */
    @Nullable
    Class<?> find(String name, String plugin) {
        String current = withNewNames(name);
        Class<?> found = null;
        for (ClassLoader loader : loaders) {
            if (found == null || plugin.equals(loader.getName())) {
                Class<?> candidate = load(current, loader);
                found = candidate != null ? candidate : found;
            }
        }
        return found;
    }

    String withNewNames(String text) {
        return toNew.apply(text);
    }

    /** A class with several old names gets the last that was declared. */
    String withOldNames(String text) {
        return toOld.apply(text);
    }

    static @Nullable Class<?> load(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError notThere) {
            return null;
        }
    }
}
