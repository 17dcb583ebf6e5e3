package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveHeader;
import dev.detent.state.save.file.SaveSection;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Captures one save. Objects get their index when they are first referred to, and are described from a queue, so a long
 * chain needs no stack. At the end it checks that a load can bring every object back.
 */
public final class ObjectWriter {
    /** An attribute that is never written: it fails the save. */
    static final String REFUSAL = "refusal";

    /** The sections of the root that say which objects a constant, or a factory, holds too. */
    static final String CONSTANTS = "constants";

    static final String SHARED = "shared";

    /** The names of a class's constants that are not saved, which tell a new one from an old one. */
    static final String OTHER_CONSTANTS = "others";

    private final ObjectCodecs codecs;
    private final Map<Object, Entry> entries = new IdentityHashMap<>();
    private final List<Entry> inOrder = new ArrayList<>();
    private final Set<Class<?>> classesSeen = new LinkedHashSet<>();
    private long scratchElements;

    private ObjectWriter(SaveEnvironment environment) {
        codecs = new ObjectCodecs(environment);
    }

    /**
     * @throws IllegalStateException if some state cannot be saved; the message has the class, the field and a remedy
     */
    public static SaveContent capture(SaveEnvironment environment, SaveHeader header, Consumer<SaveWriter> content) {
        ObjectWriter writer = new ObjectWriter(environment);
        SaveSection root = new SaveSection();
        content.accept(new SectionWriter(writer, root, () -> ""));
        for (int i = 0; i < writer.inOrder.size(); i++) {
            writer.inOrder.get(i).describe();
        }
        root.put(CONSTANTS, writer.constants());
        Map<String, Object> shared = ObjectPaths.heldForGood(environment.shared(), writer.codecs);
        writer.markAliased(shared);
        root.put(SHARED, writer.aliases(shared));
        writer.checkOriginals();
        return new SaveContent(
                header,
                root,
                writer.inOrder.stream().map(entry -> entry.section).toList());
    }

    /** The form in a section of any value. */
    @Nullable
    Object refer(@Nullable Object value, Supplier<String> place) {
        if (value == null || ScalarValues.isScalar(value)) {
            return value;
        }
        Entry entry = entries.get(value);
        if (entry == null) {
            entry = new Entry(value, new ObjectRef(inOrder.size()), place);
            entries.put(value, entry);
            inOrder.add(entry);
        }
        entry.holders++;
        return entry.ref;
    }

    void markRemade(Object value) {
        requireNonNull(entries.get(value)).remade = true;
    }

    void markEnded(Object component) {
        requireNonNull(entries.get(component)).ended = true;
    }

    private List<SaveSection> constants() {
        List<SaveSection> classes = new ArrayList<>();
        for (Class<?> type : ConstantHolders.find(classesSeen, codecs)) {
            Map<String, Object> constants = codecs.constantsOf(type);
            // A table may be filled only as the game runs, so a new process need not have its elements.
            markAliased(ObjectPaths.heldForGood(constants, codecs));
            SaveSection held = aliases(ObjectPaths.withTables(constants, codecs));
            if (held.size() > 0) {
                classes.add(new SaveSection()
                        .put(ObjectCodec.CLASS, type.getName())
                        .put("plugin", GameClasses.pluginOf(type))
                        .put("paths", held)
                        .put(
                                OTHER_CONSTANTS,
                                constants.entrySet().stream()
                                        .filter(each -> !ScalarValues.isScalar(each.getValue())
                                                && held.indexOf(each.getKey()) < 0)
                                        .map(Map.Entry::getKey)
                                        .toList()));
            }
        }
        return classes;
    }

    /** Those of the objects that are saved, by their paths. */
    private SaveSection aliases(Map<String, Object> byPath) {
        SaveSection aliases = new SaveSection();
        byPath.forEach((path, value) -> {
            Entry entry = entries.get(value);
            if (entry != null) {
                aliases.put(path, entry.ref);
            }
        });
        return aliases;
    }

    private void markAliased(Map<String, Object> byPath) {
        byPath.values().stream().map(entries::get).filter(Objects::nonNull).forEach(entry -> entry.aliased = true);
    }

    /** An object that the save alone cannot bring back must be held for good by one that some code makes again. */
    private void checkOriginals() {
        if (inOrder.stream().allMatch(entry -> entry.whyNeedsOriginal == null)) {
            return;
        }
        BitSet remade = heldForGood(
                inOrder.stream()
                        .flatMap(entry -> entry.remade || entry.aliased
                                ? Stream.of(entry)
                                : entry.fixed.stream().filter(part -> entry.constructorMakes.test(part.value))),
                part -> true);
        BitSet onlyInEnded = heldOnlyByEnded();
        BitSet lost = new BitSet();
        for (Entry entry : inOrder) {
            if (entry.whyNeedsOriginal == null) {
                continue;
            }
            if (remade.get(entry.ref.id())) {
                entry.section.put(SavedObject.NEEDS_ORIGINAL, true);
            } else if (!entry.ended || !codecs.classes.isOwn(entry.value.getClass())) {
                // A component may be missing from its destroyed actor, but not from a field of the game.
                if (!onlyInEnded.get(entry.ref.id()) || (entry.ended && entry.holders > 1)) {
                    throw entry.refusal(entry.whyNeedsOriginal, null);
                }
                lost.set(entry.ref.id());
            }
        }
        markOptional(lost, onlyInEnded);
    }

    /** The ended components, and what they hold for good and share with nothing else. */
    private BitSet heldOnlyByEnded() {
        BitSet inEnded = heldForGood(inOrder.stream().filter(entry -> entry.ended), part -> true);
        int[] holdersInEnded = new int[inOrder.size()];
        entriesOf(inEnded).flatMap(entry -> entry.fixed.stream()).forEach(part -> holdersInEnded[part.ref.id()]++);
        inEnded.andNot(heldForGood(
                entriesOf(inEnded).filter(entry -> !entry.ended && entry.holders > holdersInEnded[entry.ref.id()]),
                part -> !part.ended));
        return inEnded;
    }

    /** A plain object can have null for a lost part. A sorted set, a {@code List.of} or a record is lost with it. */
    private void markOptional(BitSet lost, BitSet onlyInEnded) {
        for (int known = 0; known != lost.cardinality(); ) {
            known = lost.cardinality();
            entriesOf(onlyInEnded)
                    .filter(entry -> !entry.ended
                            && codecs.of(entry.value) != codecs.fields
                            && entry.fixed.stream().anyMatch(part -> lost.get(part.ref.id())))
                    .forEach(entry -> lost.set(entry.ref.id()));
        }
        entriesOf(lost).forEach(entry -> entry.section.put(SavedObject.OPTIONAL, true));
    }

    private Stream<Entry> entriesOf(BitSet ids) {
        return ids.stream().mapToObj(inOrder::get);
    }

    private static BitSet heldForGood(Stream<Entry> roots, Predicate<Entry> follows) {
        BitSet found = new BitSet();
        Deque<Entry> open = roots.collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            Entry next = open.remove();
            if (!found.get(next.ref.id()) && follows.test(next)) {
                found.set(next.ref.id());
                open.addAll(next.fixed);
            }
        }
        return found;
    }

    /** One object, and the sink for its description. */
    private final class Entry implements PartSink {
        final Object value;
        final ObjectRef ref;
        final SaveSection section = new SaveSection();
        List<Entry> fixed = List.of();
        int holders;
        boolean remade;
        boolean aliased;
        boolean ended;
        Predicate<Object> constructorMakes = part -> false;

        @Nullable
        String whyNeedsOriginal;

        /** The first place that holds it. It refers to no other place, so a long chain gives no long message. */
        private final Supplier<String> place;

        private @Nullable SaveSection fields;
        private @Nullable SaveSection transients;

        Entry(Object value, ObjectRef ref, Supplier<String> place) {
            this.value = value;
            this.ref = ref;
            this.place = place;
        }

        void describe() {
            boolean living = remade && value instanceof Component;
            ObjectCodec codec = living && StateClasses.isSdk(value.getClass()) ? codecs.kept : codecs.of(value);
            section.put(ObjectCodec.KIND, codec.kind);
            if (living) {
                section.put(SavedObject.REMADE, true);
            }
            classesSeen.add(value.getClass());
            try {
                codec.describe(value, this);
            } catch (IllegalArgumentException e) {
                throw refusal(String.valueOf(e.getMessage()), e);
            } catch (SectionWriter.Refusal e) {
                throw refusal(e.reason.replaceFirst("\\.$", ""), e);
            }
        }

        @Override
        public void attribute(String name, Supplier<?> attribute) {
            if (name.equals(REFUSAL)) {
                throw refusal(String.valueOf(attribute.get()), null);
            }
            section.put(name, attribute.get());
        }

        @Override
        public void type(Class<?> type) {
            section.put(ObjectCodec.CLASS, ObjectCodecs.nameOf(type));
            String plugin = GameClasses.pluginOf(type);
            if (!plugin.isEmpty()) {
                section.put("plugin", plugin);
            }
        }

        @Override
        public void field(String name, @Nullable Object part, Hold hold) {
            if (fields == null) {
                fields = new SaveSection();
                section.put(ObjectCodec.FIELDS, fields);
            }
            Class<?> owner = value.getClass();
            fields.put(
                    name,
                    part(
                            part,
                            hold,
                            StateClasses.isJdk(owner) ? place : () -> "the field " + owner.getName() + "." + name));
        }

        @Override
        public void items(Iterable<?> parts, Hold hold) {
            Class<?> owner = value.getClass();
            Supplier<String> holder = owner.isHidden() ? () -> "the values captured by " + displayName(owner) : place;
            List<@Nullable Object> items = new ArrayList<>();
            parts.forEach(part -> items.add(part(part, hold, holder)));
            section.put(ObjectCodec.ITEMS, items);
        }

        @Override
        public void transientField(Field field, Object held, boolean rebuilt) {
            int length = field.getType().isArray() ? Array.getLength(held) : 0;
            Object saved = null;
            if (codecs.of(held) instanceof UniqueCodec.Named || held instanceof ComponentContext) {
                saved = refer(held, place);
            } else if (ScratchValues.canReplace(field, held)
                    && scratchElements + length <= ScratchValues.MAX_ELEMENTS) {
                scratchElements += length;
                saved = length;
            } else if (!rebuilt) {
                needsOriginal(
                        "its field " + field.getName() + " is not saved, and would be null after a load; give the class"
                                + " a constructor without parameters, or set the field in Restorable.afterRestore");
            }
            if (saved != null) {
                if (transients == null) {
                    transients = new SaveSection();
                    section.put(FieldCodec.TRANSIENTS, transients);
                }
                transients.put(field.getName(), saved);
            }
        }

        @Override
        public void section(Consumer<SaveWriter> content) {
            String name = value.getClass().getSimpleName();
            content.accept(new SectionWriter(ObjectWriter.this, section, () -> "a " + name));
        }

        @Override
        public void needsOriginal(String reason) {
            whyNeedsOriginal = reason;
        }

        @Override
        public void constructed(Predicate<Object> makesPart) {
            constructorMakes = makesPart;
        }

        IllegalStateException refusal(String reason, @Nullable Throwable cause) {
            return new IllegalStateException(
                    "Cannot save the " + displayName(value.getClass()) + " in " + place.get() + ": " + reason + ".",
                    cause);
        }

        private @Nullable Object part(@Nullable Object part, Hold hold, Supplier<String> holder) {
            Object saved = refer(part, holder);
            if (hold != Hold.CHANGING && saved instanceof ObjectRef held) {
                fixed = fixed.isEmpty() ? new ArrayList<>(2) : fixed;
                fixed.add(inOrder.get(held.id()));
            }
            return saved;
        }

        private static String displayName(Class<?> type) {
            return type.isHidden() ? ObjectCodecs.nameOf(type) : type.getTypeName();
        }
    }
}
