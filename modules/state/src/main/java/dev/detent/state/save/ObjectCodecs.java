package dev.detent.state.save;

import dev.detent.plugin.Data;
import dev.detent.state.lambda.SavedLambdas;
import dev.detent.state.walk.StateClasses;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Chooses the codec of each object, for one save or one load. */
final class ObjectCodecs {
    private static final String UNREADABLE = "its state cannot be read; keep state in plain objects,"
            + " or make the field transient if it is not state";

    final GameClasses classes;
    final AnonymousClasses anonymous;
    final KeptCodec kept = new KeptCodec();
    final FieldCodec fields = new FieldCodec(this);

    private final Consumer<Class<?>> opener;
    private final UniqueCodec.Named named;
    private final List<SdkCodec<?>> sdkTypes = new ArrayList<>();
    private final List<JdkValueCodec<?, ?>> jdkValues = JdkValueCodec.all();
    private final Map<String, ObjectCodec> byKind = new HashMap<>();
    private final Map<Class<?>, ObjectCodec> byClass = new IdentityHashMap<>();
    private final Map<Class<?>, GameClass> layouts = new IdentityHashMap<>();

    ObjectCodecs(SaveEnvironment environment) {
        classes = environment.classes();
        anonymous = new AnonymousClasses(classes);
        opener = environment.opener();
        named = new UniqueCodec.Named(environment.named());
        environment.types().forEach(type -> sdkTypes.add(new SdkCodec<>(type)));
        List<ObjectCodec> others = List.of(
                kept,
                fields,
                named,
                new UniqueCodec.Enums(classes),
                new UniqueCodec.Classes(classes),
                new RecordCodec(this),
                new LambdaCodec(this, opener),
                new ArrayCodec(),
                new JomlCodec(),
                new AtomicReferenceCodec(),
                new RandomCodec(),
                new DataCodec(environment.scene()));
        List<CollectionCodec> collections = CollectionCodec.all();
        collections.forEach(codec -> byClass.put(codec.type, codec));
        Stream.of(others, collections, HolderCodec.all(), jdkValues, sdkTypes)
                .flatMap(List::stream)
                .forEach(codec -> {
                    if (byKind.put(codec.kind, codec) != null) {
                        throw new IllegalStateException("Two saved types are named " + codec.kind + ".");
                    }
                });
        byClass.put(Class.class, ofKind("class"));
        byClass.put(Random.class, ofKind("Random"));
        byClass.put(Data.class, ofKind("Data"));
        byClass.put(AtomicReference.class, ofKind("AtomicReference"));
    }

    /** A class's name, without the part of a lambda's that differs between runs. */
    static String nameOf(Class<?> type) {
        String name = type.getName();
        int lambda = type.isHidden() ? name.indexOf("$$Lambda") : -1;
        return lambda < 0 ? name : name.substring(0, lambda) + "$::lambda";
    }

    static String notOfGame(Class<?> type) {
        return "the class " + type.getName() + " belongs to no installed plugin, so a save may not make it; a program"
                + " adds its own classes with Engine.Builder.gameClasses";
    }

    /** Whether it is a logger, a lock or the like, which holds nothing that gameplay reads and cannot be written. */
    static boolean isTool(Class<?> type) {
        return StateClasses.isNeverState(type)
                && !StateClasses.isPresentationOnly(type)
                && Stream.of(Path.class, Locale.class, Charset.class).noneMatch(value -> value.isAssignableFrom(type));
    }

    static List<Field> constantFieldsOf(Class<?> type) {
        int wanted = Modifier.STATIC | Modifier.FINAL;
        return Stream.of(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & wanted) == wanted && !field.isSynthetic())
                .toList();
    }

    ObjectCodec of(Object value) {
        if (named.has(value)) {
            return named;
        }
        ObjectCodec codec = ofClass(value.getClass());
        if (codec instanceof SdkCodec<?> sdk && !sdk.canWrite(value)) {
            return kept;
        }
        if (codec instanceof RefusedCodec && StateClasses.isJdk(value.getClass())) {
            return byKind.getOrDefault(HolderCodec.kindOf(value), codec);
        }
        return codec;
    }

    /** The codec of those objects of a class that {@link #of} does not tell apart by more than their class. */
    ObjectCodec ofClass(Class<?> type) {
        ObjectCodec codec = byClass.get(type);
        if (codec == null) {
            try {
                codec = choose(type);
            } catch (LinkageError missing) {
                codec = new RefusedCodec("a class that it uses is missing: " + missing);
            }
            byClass.put(type, codec);
        }
        return codec;
    }

    ObjectCodec ofKind(String kind) {
        ObjectCodec codec = byKind.get(kind);
        return codec != null
                ? codec
                : new RefusedCodec("this run cannot make a " + Data.of(kind) + "; is a plugin missing?");
    }

    GameClass layoutOf(Class<?> type) {
        return layouts.computeIfAbsent(type, unknown -> new GameClass(type, opener));
    }

    /** What the static final fields of a class hold, by their names. That initialises it. */
    Map<String, Object> constantsOf(Class<?> type) {
        Map<String, Object> constants = new TreeMap<>();
        opener.accept(type);
        try {
            for (Field field : constantFieldsOf(type)) {
                if (field.trySetAccessible()) {
                    Optional.ofNullable(GameClass.read(field, null))
                            .ifPresent(value -> constants.put(field.getName(), value));
                }
            }
        } catch (LinkageError unusable) {
            return Map.of();
        }
        return constants;
    }

    /** The game's classes whose constants an object of a class is likely to hold. */
    List<Class<?>> classesAround(Class<?> type) {
        List<Class<?>> around = new ArrayList<>();
        for (Class<?> level = type; level != null && classes.isOwn(level); level = level.getSuperclass()) {
            around.add(level.getNestHost());
            if (!level.isHidden()) {
                around.add(level);
            }
        }
        return around;
    }

    private ObjectCodec choose(Class<?> type) {
        if (Enum.class.isAssignableFrom(type)) {
            return ofKind("enum");
        }
        if (type.isArray()) {
            return ofKind("array");
        }
        if (StateClasses.isSdk(type)) {
            return sdkTypes.stream()
                    .filter(codec -> codec.takes(type))
                    .<ObjectCodec>map(codec -> codec)
                    .findFirst()
                    .orElse(kept);
        }
        if (Proxy.isProxyClass(type) || isTool(type)) {
            return kept;
        }
        if (StateClasses.isJdk(type)) {
            return ofJdk(type);
        }
        if (JomlCodec.takes(type)) {
            return ofKind("joml");
        }
        String refusal = layoutOf(type).refusal;
        if (refusal != null) {
            return new RefusedCodec(refusal);
        }
        return type.isRecord() ? ofKind("record") : SavedLambdas.isLambda(type) ? ofKind("lambda") : fields;
    }

    private ObjectCodec ofJdk(Class<?> type) {
        if (EnumSet.class.isAssignableFrom(type)) {
            return ofKind("EnumSet");
        }
        Class<?> outer = type.getEnclosingClass();
        boolean viewOfMap =
                outer != null && Map.class.isAssignableFrom(outer) && Collection.class.isAssignableFrom(type);
        if (viewOfMap || SavedLambdas.isLambda(type) || Comparator.class.isAssignableFrom(type)) {
            return kept;
        }
        return jdkValues.stream()
                .filter(codec -> codec.takes(type))
                .<ObjectCodec>map(codec -> codec)
                .findFirst()
                .orElseGet(() -> new RefusedCodec(UNREADABLE));
    }
}
