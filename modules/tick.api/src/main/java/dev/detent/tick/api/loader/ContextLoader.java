package dev.detent.tick.api.loader;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a plugin's class loader the thread's context class loader while the plugin's code runs, since that is where
 * libraries look for their services and resources. Use {@link #run} or {@link #call}. The pair {@link #enter} and
 * {@link #leave} is for hot loops, which must not allocate a lambda. Safe on any thread.
 */
public final class ContextLoader {
    private ContextLoader() {}

    /** Marks the class loader of an outside plugin. */
    public interface OfPlugin {}

    /** The loader of the outside plugin that a class comes from, or null for a class of the program or the JDK. */
    public static @Nullable ClassLoader of(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        // A plugin may define classes, such as scripts, in loaders below its own.
        while (loader != null && !(loader instanceof OfPlugin)) {
            loader = loader.getParent();
        }
        return loader;
    }

    /**
     * Switches to the loader of the outside plugin that an object's class comes from, if there is one.
     *
     * @return what to give to {@link #leave}, in a {@code finally} block
     */
    public static @Nullable ClassLoader enter(Object callee) {
        return switchTo(of(callee.getClass()));
    }

    /** Like {@link #enter}, for a loader that is known already. Null leaves the thread as it is. */
    public static @Nullable ClassLoader switchTo(@Nullable ClassLoader loader) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        if (loader != null) {
            thread.setContextClassLoader(loader);
        }
        return previous;
    }

    /** Goes back to the loader that {@link #enter} returned. */
    public static void leave(@Nullable ClassLoader previous) {
        Thread thread = Thread.currentThread();
        if (thread.getContextClassLoader() != previous) {
            thread.setContextClassLoader(previous);
        }
    }

    /** Runs an action with the loader of the plugin that it comes from. */
    public static void run(Runnable action) {
        run(action, Runnable::run);
    }

    /** Calls an object with the loader of the plugin that it comes from: {@code run(component, Component::begin)}. */
    public static <T> void run(T callee, Consumer<? super T> method) {
        ClassLoader previous = enter(callee);
        try {
            method.accept(callee);
        } finally {
            leave(previous);
        }
    }

    /** Like {@link #run(Object, Consumer)}, for a method that has a result. */
    public static <T, R> R call(T callee, Function<? super T, R> method) {
        ClassLoader previous = enter(callee);
        try {
            return method.apply(callee);
        } finally {
            leave(previous);
        }
    }

    /** Runs an action with a loader that is known already. Null leaves the thread's loader as it is. */
    public static void runWith(@Nullable ClassLoader loader, Runnable action) {
        callWith(loader, () -> {
            action.run();
            return true;
        });
    }

    /** Like {@link #runWith}, for code that has a result. */
    public static <R> R callWith(@Nullable ClassLoader loader, Supplier<R> code) {
        ClassLoader previous = switchTo(loader);
        try {
            return code.get();
        } finally {
            leave(previous);
        }
    }

    /**
     * A proxy that makes each call of a public interface between {@link #enter} and {@link #leave}; or the object
     * itself, if it comes from no outside plugin. A proxy has only that interface, and wraps every checked exception.
     */
    public static <T> T wrap(Class<T> type, T callee) {
        ClassLoader loader = of(callee.getClass());
        if (loader == null) {
            return callee;
        }
        InvocationHandler switching = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class && method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            ClassLoader previous = switchTo(loader);
            try {
                return method.invoke(callee, arguments);
            } catch (InvocationTargetException e) {
                Throwable thrown = e.getTargetException();
                // Kotlin throws checked exceptions undeclared, and the JDK's own wrapper would have no message.
                throw thrown instanceof RuntimeException || thrown instanceof Error
                        ? thrown
                        : new UndeclaredThrowableException(thrown, thrown.toString());
            } finally {
                leave(previous);
            }
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, switching));
    }
}
