package dev.detent.state.lambda;

import java.lang.invoke.SerializedLambda;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Gives all functions from one serializable lambda the same class. The JVM makes one class for the lambda's own line
 * and another for the copies that a load makes, and the order of ticks, which depends on classes, must not show that.
 * Safe on any thread.
 *
 * <p>All that it remembers is kept with the lambdas' own classes, and so is unloaded with them.
 */
public final class LambdaClasses {
    /** For each class, the one that it counts as, once an instance has been seen. */
    private static final ClassValue<AtomicReference<Class<?>>> COUNTS_AS = new ClassValue<>() {
        @Override
        protected AtomicReference<Class<?>> computeValue(Class<?> type) {
            return new AtomicReference<>(SavedLambdas.isSerializableLambda(type) ? null : type);
        }
    };

    /** For each class that has lambdas, the first class that was seen of each. */
    private static final ClassValue<Map<String, Class<?>>> FIRST_SEEN = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Consumer<Class<?>> opener;

    /** {@code opener} opens a class's package to this module, if it can. */
    public LambdaClasses(Consumer<Class<?>> opener) {
        this.opener = opener;
    }

    /** The class that a function counts as. That is its own, unless it is a serializable lambda. */
    public Class<?> of(Object function) {
        AtomicReference<Class<?>> countsAs = COUNTS_AS.get(function.getClass());
        Class<?> type = countsAs.get();
        if (type == null) {
            type = firstSeenLike(function);
            countsAs.set(type);
        }
        return type;
    }

    private Class<?> firstSeenLike(Object lambda) {
        Class<?> type = lambda.getClass();
        SerializedLambda form = new SavedLambdas(opener).formIfOpen(lambda);
        if (form == null) {
            // No load can make a second class in a package that is closed.
            return type;
        }
        String name = String.join(
                " ",
                form.getCapturingClass(),
                form.getFunctionalInterfaceClass(),
                form.getImplClass(),
                form.getImplMethodName(),
                form.getImplMethodSignature(),
                form.getInstantiatedMethodType());
        return FIRST_SEEN.get(type.getNestHost()).computeIfAbsent(name, first -> type);
    }
}
