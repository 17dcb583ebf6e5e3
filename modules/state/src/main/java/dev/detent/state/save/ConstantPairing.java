package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveSection;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the saved objects that were static constants with this build's: as the game has declared, by their paths, or
 * else by their final fields. Reading a constant initialises its class, so that waits until the load has another reason
 * to use the class.
 */
final class ConstantPairing {
    /** What a save says of one class's constants. {@code type} is null if this build has no such class. */
    private record Holder(String name, @Nullable Class<?> type, SaveSection paths, List<?> otherFields) {}

    /** {@code inner} says whether the saved one lay within another constant. */
    private record Replacement(Object constant, boolean inner) {}

    private final ObjectLoader loader;
    private final ObjectCodecs codecs;
    private final List<Holder> holders = new ArrayList<>();
    private final Map<Class<?>, Holder> holdersByClass = new HashMap<>();

    /** The classes of {@link #holdersByClass}, by the declared types of their constants. */
    private final Map<Class<?>, List<Class<?>>> holdersByType = new LinkedHashMap<>();

    private final Map<SavedObject, Field> constantFields = new HashMap<>();
    private final Map<SavedObject, Replacement> replacements = new HashMap<>();
    private final Set<Class<?>> classesUsed = new HashSet<>();
    private final Set<Class<?>> classesSeen = new HashSet<>();

    /** The constants of this build that stand for a saved one already. */
    private final Set<Object> paired = Collections.newSetFromMap(new IdentityHashMap<>());

    ConstantPairing(ObjectLoader loader) {
        this.loader = loader;
        codecs = loader.codecs;
    }

    /** Notes which saved objects were constants. */
    void read(SaveSection root) {
        Map<String, Object> declared = new HashMap<>();
        codecs.classes
                .changes
                .replacedConstants()
                .forEach((name, constant) ->
                        ObjectPaths.withTables(Map.of(name, constant), codecs).forEach(declared::putIfAbsent));
        declared.putAll(codecs.classes.changes.replacedConstants());

        for (Object item : root.get(ObjectWriter.CONSTANTS, List.class)) {
            SaveSection saved = item instanceof SaveSection section ? section : new SaveSection();
            String name = saved.get(ObjectCodec.CLASS, String.class);
            Class<?> type = loader.findClass(name, saved.get("plugin", String.class));
            Holder holder = new Holder(
                    name,
                    type,
                    saved.get("paths", SaveSection.class),
                    saved.get(ObjectWriter.OTHER_CONSTANTS, List.class));
            holders.add(holder);
            noteReplacements(holder, declared);
            if (type != null && codecs.classes.isOwn(type) && holdersByClass.putIfAbsent(type, holder) == null) {
                for (Class<?> held : ConstantHolders.typesHeldBy(type, codecs.classes)) {
                    holdersByType
                            .computeIfAbsent(held, absent -> new ArrayList<>())
                            .add(type);
                }
                for (Field field : ObjectCodecs.constantFieldsOf(type)) {
                    if (holder.paths().find(field.getName()) instanceof ObjectRef ref) {
                        constantFields.putIfAbsent(loader.entry(ref), field);
                    }
                }
            }
        }
    }

    /** Takes a static constant for a saved object that was it, if the constant's declared type suits the place. */
    void pairIfConstant(SavedObject object, Class<?> place) {
        Replacement replacement = replacements.get(object);
        if (replacement != null) {
            // If the save has the replacement too, that keeps its own values.
            pairAround(replacement.constant().getClass());
            if (!object.made) {
                object.replaced = true;
                bind(object, replacement.constant(), replacement.inner());
            }
        }
        Field field = constantFields.get(object);
        if (field != null
                && (place.isAssignableFrom(field.getType()) || field.getType().isAssignableFrom(place))) {
            pairConstantsOf(field.getDeclaringClass());
        }
    }

    /** Pairs the constants of a class that is about to be used, and protects the others from being filled. */
    void pairAround(Class<?> type) {
        if (classesUsed.add(type)) {
            codecs.classesAround(type).forEach(this::pairConstantsOf);
            holdersByType.forEach((held, classes) -> {
                if (held.isAssignableFrom(type)) {
                    classes.forEach(this::pairConstantsOf);
                }
            });
        }
    }

    /** Names the constants that have come back as copies, but not what lies within those. */
    List<String> warnings(int limit) {
        List<String> names = new ArrayList<>();
        Map<Class<?>, Set<Object>> constantsNow = new HashMap<>();
        for (Holder holder : holders) {
            for (int i = 0; i < holder.paths().size() && names.size() < limit; i++) {
                SavedObject object = objectAt(holder, i);
                Class<?> type = holder.type();
                if (object == null
                        || !object.isNew
                        || !hasIdentity(object)
                        // A table that the load has filled holds the copy, which is then the constant.
                        || (type != null
                                && classesSeen.contains(type)
                                && constantsNow
                                        .computeIfAbsent(type, this::constantsNow)
                                        .contains(object.value))) {
                    continue;
                }
                loader.work.take(
                        holder.name().length() + holder.paths().nameAt(i).length());
                String name = holder.name() + "." + holder.paths().nameAt(i);
                if (names.stream().noneMatch(outer -> name.startsWith(outer + ".") || name.startsWith(outer + "["))) {
                    names.add(name);
                }
            }
        }
        return names.stream()
                .map(name -> "the constant " + name + " was not found in this build, so the game has a copy, for which"
                        + " == is false; say which one takes its place with SaveMigrations.replacedConstant("
                        + Data.of(name) + ", ...)")
                .toList();
    }

    /** A copy of a duration, a spec or a {@code List.of} is as good as the original. */
    private static boolean hasIdentity(SavedObject object) {
        return object.codec.isMutable() || object.codec instanceof RecordCodec || object.codec instanceof LambdaCodec;
    }

    private Set<Object> constantsNow(Class<?> type) {
        Set<Object> constants = Collections.newSetFromMap(new IdentityHashMap<>());
        constants.addAll(
                ObjectPaths.withTables(codecs.constantsOf(type), codecs).values());
        return constants;
    }

    private void noteReplacements(Holder holder, Map<String, Object> declared) {
        loader.work.take(declared.size());
        int length = holder.name().length();
        declared.forEach((name, constant) -> {
            if (name.startsWith(holder.name())
                    && name.startsWith(".", length)
                    && holder.paths().find(name.substring(length + 1)) instanceof ObjectRef ref) {
                SavedObject object = loader.entry(ref);
                if (codecs.classes.changes.replacedConstants().containsKey(name)
                        || loader.pairing.matches(object, constant)) {
                    replacements.put(object, new Replacement(constant, !isField(name.substring(length + 1))));
                }
            }
        });
    }

    private void pairConstantsOf(Class<?> type) {
        if (!classesSeen.add(type)) {
            return;
        }
        Map<String, Object> constants = ObjectPaths.withTables(codecs.constantsOf(type), codecs);
        Holder holder = holdersByClass.get(type);
        if (holder != null) {
            pairByPath(holder, constants);
            pairByFields(holder, constants);
        }
        constants.values().forEach(loader.pairing::take);
    }

    private void pairByPath(Holder holder, Map<String, Object> constants) {
        constants.forEach((path, live) -> {
            SavedObject object = holder.paths().find(path) instanceof ObjectRef ref ? loader.entry(ref) : null;
            if (object != null
                    && isUnpaired(object)
                    && (loader.pairing.matches(object, live) || loader.pairing.isEdit(object, live))) {
                bind(object, live, !isField(path));
            }
        });
    }

    private void pairByFields(Holder holder, Map<String, Object> constants) {
        Map<SavedObject, String> lost = new LinkedHashMap<>();
        for (int i = 0; i < holder.paths().size(); i++) {
            SavedObject object = objectAt(holder, i);
            if (object != null && isUnpaired(object)) {
                lost.putIfAbsent(object, holder.paths().nameAt(i));
            }
        }
        if (lost.isEmpty()) {
            return;
        }
        // A field that the saved build had too is no new name for another.
        Set<?> older =
                holder.otherFields().stream().filter(String.class::isInstance).collect(Collectors.toSet());
        Set<Object> candidates = Collections.newSetFromMap(new IdentityHashMap<>());
        constants.forEach((path, live) -> {
            if (!paired.contains(live) && (path.contains("[") || !older.contains(path.split("\\.", -1)[0]))) {
                candidates.add(live);
            }
        });
        new ConstantsByFields(loader).match(lost.keySet(), constants.values()).forEach((object, live) -> {
            if (candidates.contains(live) && !paired.contains(live) && !object.made) {
                pairByPath(holder, ObjectPaths.withTables(Map.of(requireNonNull(lost.get(object)), live), codecs));
            }
        });
    }

    private boolean isUnpaired(SavedObject object) {
        return !object.made && !replacements.containsKey(object);
    }

    private void bind(SavedObject object, Object live, boolean inner) {
        // An array that lies within an object is as likely to be that object's state.
        boolean fill = paired.add(live)
                && loader.pairing.matches(object, live)
                && (object.codec.isVariable(live) || (inner && object.codec instanceof ArrayCodec));
        if (fill) {
            loader.overwritten.add(object, live);
        }
        loader.pairing.bind(object, live, fill);
    }

    private static boolean isField(String path) {
        return !path.contains(".") && !path.contains("[");
    }

    private @Nullable SavedObject objectAt(Holder holder, int index) {
        return holder.paths().valueAt(index) instanceof ObjectRef ref ? loader.entry(ref) : null;
    }
}
