package dev.detent.state.save;

import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds classes by the names in a save, and says which are the game's own. It initialises none. */
public final class GameClasses {
    private final List<ClassLoader> loaders;
    private final Predicate<Class<?>> ofGame;
    private final Map<String, Class<?>> renamed;
    private final Map<Class<?>, Boolean> verdicts = new IdentityHashMap<>();

    /** {@code renamed} has today's class for the binary name that it had in an earlier build. */
    public GameClasses(List<ClassLoader> loaders, Predicate<Class<?>> ofGame, Map<String, Class<?>> renamed) {
        this.loaders = loaders;
        this.ofGame = ofGame;
        this.renamed = renamed;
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

    /** Replaces the renamed classes in a class's name, or in a descriptor. A nested class follows its outer one. */
    String withNewNames(String text) {
        String result = text;
        for (Map.Entry<String, Class<?>> each : renamed.entrySet()) {
            for (char separator : new char[] {'.', '/'}) {
                String old = Pattern.quote(each.getKey().replace('.', separator));
                String now = each.getValue().getName().replace('.', separator);
                result = result.replaceAll("(?<=^|L)" + old + "(?=$|[;$])", Matcher.quoteReplacement(now));
            }
        }
        return result;
    }

    static @Nullable Class<?> load(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError notThere) {
            return null;
        }
    }
}
