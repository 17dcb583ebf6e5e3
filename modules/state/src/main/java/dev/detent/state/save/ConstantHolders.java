package dev.detent.state.save;

import dev.detent.state.lambda.ClassReferences;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the classes whose constants a game may hold, such as {@code Items} for {@code Items.SWORD}. The JVM does not
 * list its classes, so this follows the references in their code. Reading a constant initialises its class, so a class
 * counts only if the declared type of a constant is one of the game's own, and suits a saved object.
 */
final class ConstantHolders {
    /** Enough for a component that calls a helper's helper, and few enough not to read a whole library. */
    private static final int MAX_STEPS = 3;

    private ConstantHolders() {}

    /** The classes around those of the saved objects, and then the others that may have one as a constant. */
    static Set<Class<?>> find(Collection<Class<?>> saved, ObjectCodecs codecs) {
        Set<Class<?>> holders = new LinkedHashSet<>();
        saved.forEach(type -> holders.addAll(codecs.classesAround(type)));
        Set<Class<?>> seen = new HashSet<>(holders);
        List<Class<?>> level = List.copyOf(holders);
        for (int step = 0; step < MAX_STEPS; step++) {
            List<Class<?>> next = new ArrayList<>();
            for (Class<?> user : level) {
                for (String name : ClassReferences.of(user)) {
                    Class<?> used = name.startsWith("java.") ? null : GameClasses.load(name, user.getClassLoader());
                    if (used != null && seen.add(used) && !used.isArray() && codecs.classes.isOwn(used)) {
                        next.add(used);
                    }
                }
            }
            next.stream()
                    .filter(used -> typesHeldBy(used, codecs.classes).stream()
                            .anyMatch(held -> saved.stream().anyMatch(held::isAssignableFrom)))
                    .forEach(holders::add);
            level = next;
        }
        return holders;
    }

    /** The game's types that the constants of a class are declared with, also as elements. It initialises nothing. */
    static Set<Class<?>> typesHeldBy(Class<?> holder, GameClasses classes) {
        try {
            return ObjectCodecs.constantFieldsOf(holder).stream()
                    .flatMap(field -> classesIn(field.getGenericType()))
                    .filter(type -> !type.isPrimitive() && !type.isEnum() && classes.isOwn(type))
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        } catch (LinkageError | TypeNotPresentException optionalDependency) {
            return Set.of();
        }
    }

    private static Stream<Class<?>> classesIn(Type type) {
        Class<?> own = DeclaredTypes.erasure(type);
        if (own.isArray()) {
            return classesIn(own.getComponentType());
        }
        Type[] arguments = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        return Stream.concat(Stream.of(own), Stream.of(arguments).flatMap(ConstantHolders::classesIn));
    }
}
