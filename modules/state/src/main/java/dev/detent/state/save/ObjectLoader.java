package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Restorable;
import dev.detent.plugin.SavedFields;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Component;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of one save, each when it is first asked for. So an object that only a removed field held is never
 * made, and its class may be gone. A mutable object is handed out empty, and filled by {@link #fillObjects}.
 *
 * <p>Whatever it throws fails the load. An object's class is checked against its place before any of its code runs.
 */
public final class ObjectLoader {
    /** A {@link SavedType} reads its parts by recursion. The deepest are actors with all their ancestors. */
    private static final int MAX_NESTING = 300;

    /** How often objects that wait for each other are tried again. Each round settles one more level of a cycle. */
    private static final int MAX_ROUNDS = 32;

    private static final int MAX_WARNINGS = 50;

    final ObjectCodecs codecs;
    final ObjectPairing pairing;
    final WorkBudget work;
    final OverwrittenObjects overwritten;

    private final SaveEnvironment environment;
    private final SaveContent content;
    private final @Nullable SavedObject[] entries;
    private final Map<List<String>, Optional<Class<?>>> classes = new HashMap<>();
    private final Set<SavedObject> constructible = new HashSet<>();
    private final Deque<SavedObject> toFill = new ArrayDeque<>();
    private final KeyedContainers keyed = new KeyedContainers(this);

    /** The mutable objects that were made from the save alone, since the last {@link #prepare}. */
    private final Deque<SavedObject> fresh = new ArrayDeque<>();

    private final List<SavedObject> restorables = new ArrayList<>();
    private int attempts;
    private int nesting;
    private long progress;
    private long scratchElements;

    public ObjectLoader(SaveEnvironment environment, SaveContent content, OverwrittenObjects overwritten) {
        this.overwritten = overwritten;
        this.environment = environment;
        this.content = content;
        entries = new SavedObject[content.objects().size()];
        codecs = new ObjectCodecs(environment);
        pairing = new ObjectPairing(this);
        work = new WorkBudget(codecs);
        pairing.constants.read(content.root());
    }

    /** What the parts of the engine have written. */
    public SaveReader root() {
        return new SectionReader(this, content.root(), "");
    }

    /** Call it after the plugins have been adopted, and before the components are. */
    public void pairShared() {
        pairing.pairShared(content.root().get(ObjectWriter.SHARED, SaveSection.class), environment.shared());
    }

    /** Fills all objects so far, and those that they lead to. Call it once every component has been adopted. */
    public void fillObjects() {
        List<SavedObject> waiting = new ArrayList<>();
        for (int round = 0; !toFill.isEmpty(); round++) {
            long before = progress;
            for (SavedObject next = toFill.poll(); next != null; next = toFill.poll()) {
                if (!fill(next)) {
                    waiting.add(next);
                }
            }
            if (!waiting.isEmpty() && (progress == before || round == MAX_ROUNDS)) {
                throw new IllegalArgumentException(
                        requireNonNull(waiting.get(0).failure).getMessage());
            }
            toFill.addAll(waiting);
            waiting.clear();
        }
        keyed.fillAll();
    }

    /** Lets each object whose fields differ from the saved ones see those. */
    public void migrateObjects() {
        for (int i = 0; i < restorables.size(); i++) {
            SavedObject object = restorables.get(i);
            if (object.codec == codecs.fields && codecs.fields.needsMigration(object)) {
                call(object, "migrateFrom", restorable -> restorable.migrateFrom(new OldFields(object)));
            }
        }
    }

    /** Calls {@code afterRestore} of the objects that are neither components nor plugins, the innermost first. */
    public void tellObjects() {
        for (int i = restorables.size() - 1; i >= 0; i--) {
            SavedObject object = restorables.get(i);
            if (!(object.value instanceof Component || object.value instanceof Plugin)) {
                call(object, "afterRestore", Restorable::afterRestore);
            }
        }
    }

    /** What this build may have lost of the save. Call it once all is filled. The texts quote names from the file. */
    public List<String> warnings() {
        return Stream.concat(
                        pairing.constants.warnings(MAX_WARNINGS).stream(), RenamedFields.warnings(entries).stream())
                .toList();
    }

    SavedObject entry(ObjectRef ref) {
        if (ref.id() < 0 || ref.id() >= entries.length) {
            throw new IllegalArgumentException("it refers to an object that it does not have");
        }
        SavedObject object = entries[ref.id()];
        if (object == null) {
            SaveSection entry = content.objects().get(ref.id());
            object = new SavedObject(this, entry, codecs.ofKind(entry.get(ObjectCodec.KIND, String.class)));
            ObjectCodec today = codecInThisBuild(object);
            object = today == object.codec ? object : new SavedObject(this, entry, today);
            entries[ref.id()] = object;
        }
        return object;
    }

    /** A class and a record are saved alike, so a build may turn the one into the other. */
    private ObjectCodec codecInThisBuild(SavedObject object) {
        Class<?> type =
                object.codec == codecs.fields || object.codec instanceof RecordCodec ? object.findClass() : null;
        return type == null ? object.codec : type.isRecord() ? codecs.ofKind("record") : codecs.fields;
    }

    /** @throws UnavailableException if it cannot be made yet */
    @Nullable
    Object get(@Nullable Object saved, Type type, String place) {
        Class<?> wanted = DeclaredTypes.erasure(type);
        if (!(saved instanceof ObjectRef ref)) {
            Object value = saved == null ? null : ScalarValues.convert(saved, wanted);
            if (value == null && (saved != null || wanted.isPrimitive())) {
                throw mismatch(saved == null ? "null" : "a " + saved.getClass().getName(), wanted, place);
            }
            return value;
        }
        SavedObject object = entry(ref);
        noteWanted(object, new ObjectCodec.Part(saved, type, place));
        if (!object.made) {
            make(object);
        }
        if (object.value == null ? wanted.isPrimitive() : !wanted.isInstance(object.value)) {
            throw mismatch(
                    object.value == null ? "null" : "a " + ObjectCodecs.nameOf(object.value.getClass()), wanted, place);
        }
        return object.value;
    }

    /** Whether a saved value can go into a place, with the elements of a collection. It makes nothing of the game's. */
    boolean fits(@Nullable Object saved, Type type) {
        if (!mayFit(saved, DeclaredTypes.erasure(type))) {
            return false;
        }
        SavedObject object = saved instanceof ObjectRef ref ? entry(ref) : null;
        if (object == null
                || !(object.codec instanceof CollectionCodec
                        || (object.codec instanceof HolderCodec holder && !holder.isView()))) {
            return true;
        }
        int types = Map.class.isAssignableFrom(requireNonNull(object.codec.classOf(object))) ? 2 : 1;
        return IntStream.range(0, object.items().size())
                .allMatch(i ->
                        mayFit(object.items().get(i), DeclaredTypes.erasure(DeclaredTypes.argument(type, i % types))));
    }

    /** Like {@link #fits}, for the value alone. */
    boolean mayFit(@Nullable Object saved, Class<?> type) {
        if (!(saved instanceof ObjectRef ref)) {
            return saved == null ? !type.isPrimitive() : ScalarValues.convert(saved, type) != null;
        }
        SavedObject object = entry(ref);
        if (object.made) {
            return object.value == null ? !type.isPrimitive() : type.isInstance(object.value);
        }
        if (object.codec instanceof SdkCodec<?> sdk) {
            return !sdk.cannotBe(type);
        }
        try {
            Class<?> made = object.is(SavedObject.REMADE) || object.is(SavedObject.NEEDS_ORIGINAL)
                    ? null
                    : object.codec.classOf(object);
            return made == null ? !type.isPrimitive() : type.isAssignableFrom(made);
        } catch (IllegalArgumentException classIsGone) {
            return false;
        }
    }

    void noteWanted(SavedObject object, ObjectCodec.Part part) {
        if (object.declared == Object.class) {
            object.declared = part.type();
            object.place = object.is(SavedObject.REMADE) && !object.place.isEmpty() ? object.place : part.place();
        }
    }

    /** Checks that an object may be made, and allocates it if it is mutable. */
    void prepareToMake(SavedObject object) {
        Class<?> wanted = DeclaredTypes.erasure(object.declared);
        pairing.constants.pairIfConstant(object, wanted);
        if (object.codec instanceof LambdaCodec) {
            // It has no class yet, and may be in a constant list.
            pairing.constants.pairAround(wanted);
        }
        if (object.made) {
            return;
        }
        boolean original = object.is(SavedObject.NEEDS_ORIGINAL)
                || (object.is(SavedObject.REMADE) && !constructible.contains(object));
        if (object.live == null && object.is(SavedObject.OPTIONAL)) {
            setValue(object, null, false);
            return;
        }
        if (object.live == null && original) {
            throw notRemade(object);
        }
        Class<?> type = object.codec.classOf(object);
        if (type != null && !wanted.isAssignableFrom(type)) {
            throw mismatch("a " + type.getTypeName(), wanted, object.place);
        }
        if (type != null) {
            pairing.constants.pairAround(type);
        }
        if (object.codec.isMutable() && !object.made) {
            object.open = true;
            try {
                setValue(object, object.codec.make(object, List.of()), true);
            } finally {
                object.open = false;
            }
            object.isNew = true;
            fresh.add(object);
        }
    }

    void build(SavedObject object, List<@Nullable Object> values) {
        Object built;
        try {
            built = object.codec.make(object, values);
        } catch (UnavailableException | IllegalArgumentException | InputException explained) {
            throw explained;
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    object.error("a " + object.codec.kind + " cannot be made: " + e)
                            .getMessage(),
                    e);
        }
        object.isNew = built != object.live;
        setValue(object, built, object.codec instanceof SdkCodec);
    }

    void setValue(SavedObject object, @Nullable Object value, boolean fill) {
        if (fill && (!object.made || object.filled)) {
            toFill.add(object);
        }
        if (value instanceof Restorable && object.value != value && (fill || object.codec instanceof RecordCodec)) {
            restorables.add(object);
        }
        object.made = true;
        object.value = value;
        object.filled = !fill;
        object.getsContent = fill;
        progress++;
    }

    /**
     * A record has kept a copy of a mutable part. That is what the save describes, whatever the constructor did to it.
     */
    void noteCopy(@Nullable Object saved, Object copy) {
        SavedObject object = saved instanceof ObjectRef ref ? entry(ref) : null;
        if (object != null
                && object.codec.isMutable()
                && !object.is(SavedObject.REMADE)
                && pairing.matches(object, copy)
                && pairing.take(copy)) {
            object.value = copy;
            toFill.add(object);
        }
    }

    /** Fills what can be filled. Keys may be empty yet, and throw; such an object is filled again later in any case. */
    void fillEarly(SavedObject object, List<@Nullable Object> values) {
        try {
            object.codec.fill(object, requireNonNull(object.value), values);
        } catch (WorkBudget.SpentException e) {
            throw e;
        } catch (RuntimeException tooEarly) {
            object.failure = new UnavailableException(tooEarly.toString(), true);
        }
    }

    boolean prepare(SavedObject object) {
        try {
            if (!object.made) {
                make(object);
            }
        } catch (UnavailableException e) {
            return false;
        }
        for (SavedObject next = fresh.poll(); next != null; next = fresh.poll()) {
            new DepthFirstBuilder(this, ++attempts).finish(next);
        }
        return true;
    }

    void allowConstruction(SavedObject object) {
        constructible.add(object);
    }

    UnavailableException notRemade(SavedObject object) {
        String name = object.entry.find(ObjectCodec.CLASS) instanceof String type ? type : object.codec.kind;
        return new UnavailableException(
                String.valueOf(object.error("this build no longer makes the " + name + " in the same place,"
                                + " and a save cannot hold it; if a class was renamed,"
                                + " say so with SaveMigrations.renamedClass")
                        .getMessage()),
                false);
    }

    @Nullable
    Class<?> findClass(String name, String plugin) {
        return classes.computeIfAbsent(List.of(name, plugin), key -> {
                    Class<?> found = codecs.classes.find(name, plugin);
                    work.take(found == null ? WorkBudget.STEPS_PER_MISSING_CLASS : 0);
                    return Optional.ofNullable(found);
                })
                .orElse(null);
    }

    int takeScratch(int length) {
        scratchElements += length;
        if (length < 0 || scratchElements > ScratchValues.MAX_ELEMENTS) {
            throw new IllegalArgumentException("its transient arrays are larger than a save can have");
        }
        return length;
    }

    private void make(SavedObject object) {
        if (object.open) {
            throw new UnavailableException(
                    String.valueOf(object.error("a " + object.codec.kind + " is part of itself")
                            .getMessage()),
                    true);
        }
        if (nesting == MAX_NESTING) {
            throw object.error("objects lie more than " + MAX_NESTING + " levels within one another");
        }
        nesting++;
        try {
            if (object.codec.isMutable()) {
                prepareToMake(object);
            } else {
                new DepthFirstBuilder(this, ++attempts).finish(object);
            }
        } finally {
            nesting--;
        }
        if (!object.made) {
            throw requireNonNull(object.failure);
        }
    }

    /** Returns false if it must wait for another object. */
    private boolean fill(SavedObject object) {
        try {
            List<@Nullable Object> values = new ArrayList<>();
            UnavailableException missing = null;
            for (ObjectCodec.Part part : object.codec.parts(object)) {
                try {
                    values.add(get(part.saved(), part.type(), part.place()));
                } catch (UnavailableException e) {
                    // The other parts may lead to the constructor that makes this one.
                    missing = e;
                }
            }
            if (missing != null) {
                throw missing;
            }
            object.filled = true;
            if (object.codec.keys(object, values).isEmpty()) {
                object.codec.fill(object, requireNonNull(object.value), values);
            } else {
                keyed.add(object, values);
            }
            progress++;
            return true;
        } catch (UnavailableException e) {
            object.failure = e;
            return false;
        }
    }

    private static void call(SavedObject object, String method, Consumer<Restorable> call) {
        Restorable restorable = (Restorable) requireNonNull(object.value);
        try {
            ContextLoader.run(restorable, call);
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalArgumentException(restorable.getClass().getName() + "." + method + " threw " + e, e);
        }
    }

    private static IllegalArgumentException mismatch(String found, Class<?> wanted, String place) {
        return new IllegalArgumentException(place + " takes a " + wanted.getTypeName() + ", but the save has " + found
                + " there; a class can convert its old fields in Restorable.migrateFrom");
    }

    /** What {@link Restorable#migrateFrom} gets. */
    private final class OldFields implements SavedFields {
        private final SavedObject object;

        OldFields(SavedObject object) {
            this.object = object;
        }

        @Override
        public boolean has(String name) {
            return object.fields().indexOf(name) >= 0;
        }

        @Override
        public boolean has(String name, Class<?> type) {
            return has(name) && mayFit(object.fields().find(name), type);
        }

        @Override
        @SuppressWarnings("unchecked") // The class of a primitive stands for its box.
        public <T> @Nullable T get(String name, Class<T> type) {
            if (!has(name)) {
                throw new IllegalArgumentException("the save has no field " + Data.of(name));
            }
            Object value = ObjectLoader.this.get(object.fields().find(name), type, "the old field " + name);
            fillObjects();
            return (T) value;
        }
    }
}
