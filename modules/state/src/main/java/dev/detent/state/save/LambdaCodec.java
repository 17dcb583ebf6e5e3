package dev.detent.state.save;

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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * For a game's lambdas, with the values that they have captured. A serializable one is found again by name. Any other
 * needs its counterpart from an {@code install} or a factory, whose class can then take other values too.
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
        lambdas = new SavedLambdas(opener);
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
        List<Field> fields = fieldsOf(live.getClass());
        if (fields.size() != object.items().size()) {
            return false;
        }
        if (object.entry.find(NAME) != null) {
            LambdaName saved = nameOf(object);
            LambdaName own = SavedLambdas.isSerializableLambda(live.getClass()) ? lambdas.nameOf(live) : null;
            return own != null
                    && own.methodClass().equals(saved.methodClass())
                    && own.method().equals(saved.method())
                    && own.methodSignature().equals(saved.methodSignature());
        }
        return codecs.classes.withNewNames(object.className()).equals(ObjectCodecs.nameOf(live.getClass()))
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
        List<Class<?>> types = object.live != null
                ? fieldsOf(object.live.getClass()).stream()
                        .<Class<?>>map(Field::getType)
                        .toList()
                : factoryOf(object).capturedTypes();
        if (types.size() != object.items().size()) {
            throw object.error("a lambda has captured the wrong number of values");
        }
        String place = "a value captured by " + object.className();
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Part(object.items().get(i), types.get(i), place))
                .toList();
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        Object live = object.live;
        if (live == null) {
            LambdaFactory factory = factoryOf(object);
            Class<?> wanted = DeclaredTypes.erasure(object.declared);
            if (!wanted.isAssignableFrom(factory.functionalInterface()) && wanted != Serializable.class) {
                throw object.error("the save has a lambda there that is no " + wanted.getName());
            }
            return factory.make(values);
        }
        List<@Nullable Object> own = capturedBy(live);
        if (IntStream.range(0, own.size()).allMatch(i -> Scalars.same(own.get(i), values.get(i)))) {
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
        return factories.computeIfAbsent(
                nameOf(object),
                name -> lambdas.resolve(name, capturing -> {
                    Class<?> type = object.loader.findClass(capturing, plugin);
                    return type != null && codecs.classes.isOwn(type) ? type : null;
                }));
    }

    private LambdaName nameOf(SavedObject object) {
        List<?> parts = object.entry.get(NAME, List.class);
        return LambdaName.of(parts.stream()
                .map(part -> codecs.classes.withNewNames(part instanceof String text ? text : ""))
                .toList());
    }

    private List<@Nullable Object> capturedBy(Object lambda) {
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
