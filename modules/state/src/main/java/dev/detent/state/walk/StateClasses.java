package dev.detent.state.walk;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.PresentationOnly;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules, common to digests, snapshots and saves, on whose a class is and whether it is state. */
public final class StateClasses {
    /** The SDK's classes list their own state, or have none. The stock gameplay plugin is read like any game. */
    private static final Pattern SDK_CLASS = Pattern.compile(
            "dev\\.detent\\.(tick|world|assets|animation|physics|render|scene|json|state|engine|insight|launcher"
                    + "|testkit|plugin(?!\\.gameplay))\\..*");

    /** These never change, or hold nothing that gameplay reads. */
    private static final List<Class<?>> STATELESS = List.of(
            Path.class, Pattern.class, Locale.class, Charset.class, Lock.class, ReadWriteLock.class, Proxy.class);

    private static final Set<String> LOGGERS = Set.of(
            "java.lang.System$Logger",
            "java.util.logging.Logger",
            "org.slf4j.Logger",
            "org.apache.logging.log4j.Logger",
            "org.apache.commons.logging.Log",
            "org.jboss.logging.Logger");

    private StateClasses() {}

    public static boolean isSdk(Class<?> type) {
        return SDK_CLASS.matcher(type.getName()).matches();
    }

    public static boolean isJdk(Class<?> type) {
        String module = type.getModule().getName();
        return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    }

    public static boolean hasInstanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields()).anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
    }

    /**
     * Whether it extends a complete collection of the JDK, such as {@code ArrayList}. The fields of any other
     * collection only hold its elements, perhaps in hash order.
     */
    public static boolean addsToJdkCollection(Class<?> type) {
        Class<?> base = type;
        while (!isJdk(base)) {
            base = requireNonNull(base.getSuperclass());
        }
        return base != type
                && !Modifier.isAbstract(base.getModifiers())
                && (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base));
    }

    /**
     * Whether only a collection's methods can reach its elements. Libraries keep those in transient fields, since they
     * serialize them by hand. In a class that is not serializable, such a field is a cache like any other.
     */
    public static boolean hidesElements(Class<?> type) {
        return Serializable.class.isAssignableFrom(type)
                && Stream.<Class<?>>iterate(type, level -> !isJdk(level), Class::getSuperclass)
                        .flatMap(level -> Stream.of(level.getDeclaredFields()))
                        .anyMatch(field -> Modifier.isTransient(field.getModifiers()));
    }

    /** Whether it belongs to the presentation, or holds nothing that gameplay reads. */
    public static boolean isNeverState(Class<?> type) {
        return isOrExtends(type, StateClasses::isStateless);
    }

    public static boolean isPresentationOnly(Class<?> type) {
        return isOrExtends(type, level -> level.isAnnotationPresent(PresentationOnly.class));
    }

    private static boolean isStateless(Class<?> type) {
        return type.isAnnotationPresent(PresentationOnly.class)
                || STATELESS.contains(type)
                || LOGGERS.contains(type.getName());
    }

    private static boolean isOrExtends(@Nullable Class<?> type, Predicate<Class<?>> test) {
        return type != null
                && (test.test(type)
                        || isOrExtends(type.getSuperclass(), test)
                        || Arrays.stream(type.getInterfaces()).anyMatch(above -> isOrExtends(above, test)));
    }
}
