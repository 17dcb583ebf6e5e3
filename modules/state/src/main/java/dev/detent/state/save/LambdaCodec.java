package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.state.lambda.LambdaFactory;
import dev.detent.state.lambda.LambdaName;
import dev.detent.state.lambda.SavedLambdas;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For a game's lambdas, with the values that they have captured. A serializable one is found again by name, unless the
 * game has declared a replacement. Any other needs its counterpart from an {@code install} or a factory, whose class
 * can then take other values too.
 */
final class LambdaCodec extends ObjectCodec {
    private static final String NAME = "name";

    private final ObjectCodecs codecs;
    private final SavedLambdas lambdas;
    private final Map<LambdaName, LambdaFactory> factories = new HashMap<>();
    private final Map<Class<?>, List<Field>> capturedFields = new IdentityHashMap<>();
    private final Map<Class<?>, List<String>> names = new IdentityHashMap<>();

    LambdaCodec(ObjectCodecs codecs, Consumer<Class<?>> opener) {
        super("lambda");
        this.codecs = codecs;
        lambdas = new SavedLambdas(opener, codecs.classes::withOldNames);
    }

    @Override
    void describe(Object value, PartSink out) {
        Class<?> type = value.getClass();
        out.type(type);
        if (!SavedLambdas.isSerializableLambda(type)) {
            out.needsOriginal("it is not serializable; let its interface extend Serializable, write it in the call that"
                    + " registers it, or keep it in a final field that the component's constructor sets");
        } else if (codecs.classes.isOwn(type.getNestHost())) {
            out.attribute(
                    NAME,
                    () -> names.computeIfAbsent(
                            type, unknown -> lambdas.nameOf(value).parts()));
        } else {
            out.needsOriginal(ObjectCodecs.notOfGame(type.getNestHost()));
        }
        out.items(capturedBy(value), PartSink.Hold.FIXED);
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        if (object.entry.find(NAME) == null) {
            return isInSameClass(object, live) && takesCapturedValues(object, live);
        }
        return replacementOf(object) == null
                && SavedLambdas.isSerializableLambda(live.getClass())
                && fieldsOf(live.getClass()).size() == object.items().size()
                && lambdas.isSame(nameOf(object), live);
    }

    /** Whether a lambda that this build makes in the place of a saved one is an edit of it, and not another choice. */
    boolean isEditOf(SavedObject object, Object live) {
        if (object.entry.find(NAME) == null) {
            return isInSameClass(object, live);
        }
        String wanted = nameOf(object).functionalInterface().replace('/', '.');
        return replacementOf(object) == null
                && Stream.of(live.getClass().getInterfaces())
                        .anyMatch(type -> type.getName().equals(wanted))
                && (isGone(object, capturedBy(live))
                        || (SavedLambdas.isSerializableLambda(live.getClass())
                                && lambdas.looksLikeEdit(nameOf(object), live)));
    }

    boolean takesCapturedValues(SavedObject object, Object live) {
        List<Field> fields = fieldsOf(live.getClass());
        return fields.size() == object.items().size()
                && IntStream.range(0, fields.size())
                        .allMatch(i -> object.loader.mayFit(
                                object.items().get(i), fields.get(i).getType()));
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    List<Part> parts(SavedObject object) {
        String place = "a value captured by " + object.className();
        if (replacementOf(object) != null) {
            return object.items().stream()
                    .map(item -> new Part(object.loader.mayFit(item, Object.class) ? item : null, Object.class, place))
                    .toList();
        }
        List<Class<?>> types = object.live != null
                ? fieldsOf(object.live.getClass()).stream()
                        .<Class<?>>map(Field::getType)
                        .toList()
                : factoryOf(object).capturedTypes();
        if (types.size() != object.items().size()) {
            throw object.error("a lambda has captured the wrong number of values");
        }
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Part(object.items().get(i), types.get(i), place))
                .toList();
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        Function<List<@Nullable Object>, Object> replacement = replacementOf(object);
        if (replacement != null) {
            return requireNonNull(replacement.apply(values.stream().toList()), "the replacement of a lambda");
        }
        Object live = object.live;
        if (live == null) {
            LambdaFactory factory = factoryOf(object);
            Class<?> wanted = DeclaredTypes.erasure(object.declared);
            if (!wanted.isAssignableFrom(factory.functionalInterface()) && wanted != Serializable.class) {
                throw object.error("the save has a lambda there that is no " + wanted.getName());
            }
            try {
                return factory.make(values);
            } catch (IllegalArgumentException e) {
                throw withRemedy(object, e);
            }
        }
        List<@Nullable Object> own = capturedBy(live);
        if (IntStream.range(0, own.size()).allMatch(i -> ScalarValues.same(own.get(i), values.get(i)))) {
            return live;
        }
        Constructor<?> constructor = live.getClass().getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return GameClass.construct(constructor, values.toArray());
    }

    private LambdaFactory factoryOf(SavedObject object) {
        if (object.entry.find(NAME) == null) {
            throw object.loader.notRemade(object);
        }
        String plugin = object.entry.find("plugin") instanceof String id ? id : "";
        try {
            return factories.computeIfAbsent(
                    nameOf(object),
                    name -> lambdas.resolve(name, capturing -> {
                        Class<?> type = object.loader.findClass(capturing, plugin);
                        return type != null && codecs.classes.isOwn(type) ? type : null;
                    }));
        } catch (IllegalArgumentException e) {
            throw withRemedy(object, e);
        }
    }

    /** Only an attempt to make a method reference shows whether its class still has it. */
    private boolean isGone(SavedObject object, List<@Nullable Object> trialValues) {
        try {
            LambdaFactory factory = factoryOf(object);
            if (factory.takes(trialValues)) {
                factory.make(trialValues);
            }
            return false;
        } catch (IllegalArgumentException missing) {
            return true;
        }
    }

    private boolean isInSameClass(SavedObject object, Object live) {
        return codecs.classes.withNewNames(object.className()).equals(ObjectCodecs.nameOf(live.getClass()));
    }

    private @Nullable Function<List<@Nullable Object>, Object> replacementOf(SavedObject object) {
        Map<String, Function<List<@Nullable Object>, Object>> declared = codecs.classes.changes.lambdas();
        return declared.isEmpty() || object.entry.find(NAME) == null ? null : declared.get(shortNameOf(object));
    }

    private IllegalArgumentException withRemedy(SavedObject object, IllegalArgumentException cause) {
        String replace = "say what takes its place with SaveMigrations.replacedLambda(" + Data.of(shortNameOf(object))
                + ", ...)";
        String problem = nameOf(object, UnaryOperator.identity()).classNames().stream()
                .filter(name -> object.findClass(name) == null)
                .findFirst()
                .map(name -> SavedObject.noSuchClass(name) + ". If it was removed, " + nameOf(object)
                        + " cannot be made; " + replace)
                .orElseGet(() -> cause.getMessage() + "; " + replace
                        + ". If only a class that it uses was renamed, say so with SaveMigrations.renamedClass");
        return new IllegalArgumentException(object.error(problem).getMessage(), cause);
    }

    /** It keeps the old names of classes, so that a later rename leaves a declared replacement valid. */
    private static String shortNameOf(SavedObject object) {
        return nameOf(object, UnaryOperator.identity()).shortName();
    }

    private LambdaName nameOf(SavedObject object) {
        return nameOf(object, codecs.classes::withNewNames);
    }

    private static LambdaName nameOf(SavedObject object, UnaryOperator<String> classNames) {
        List<?> parts = object.entry.get(NAME, List.class);
        return LambdaName.of(parts.stream()
                .map(part -> classNames.apply(part instanceof String text ? text : ""))
                .toList());
    }

    List<@Nullable Object> capturedBy(Object lambda) {
        List<@Nullable Object> captured = new ArrayList<>();
        fieldsOf(lambda.getClass()).forEach(field -> captured.add(GameClass.read(field, lambda)));
        return captured;
    }

    /** The JVM numbers them, as in {@code arg$12}. */
    private List<Field> fieldsOf(Class<?> type) {
        return capturedFields.computeIfAbsent(
                type,
                lambda -> codecs.layoutOf(type).fields.values().stream()
                        .sorted(Comparator.comparingInt(field -> field.getName().length()))
                        .toList());
    }
}
