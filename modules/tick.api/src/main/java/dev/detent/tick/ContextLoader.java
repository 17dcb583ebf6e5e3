package dev.detent.tick;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Makes a plugin's class loader the thread's context class loader while the plugin's code runs, since that is where
 * libraries look for their services and resources. The SDK does this for each call that it makes; a plugin can do the
 * same when it calls the listeners of other plugins. Safe on any thread.
 */
public final class ContextLoader {
    private ContextLoader() {}

    /** Marks the class loader of an outside plugin. Only the SDK implements it. Safe on any thread. */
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
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        ClassLoader loader = of(callee.getClass());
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

    /** Runs an action between {@link #enter} and {@link #leave}. */
    public static void run(Runnable action) {
        ClassLoader previous = enter(action);
        try {
            action.run();
        } finally {
            leave(previous);
        }
    }

    /**
     * A proxy that makes each call of a public interface between {@link #enter} and {@link #leave}; or the object
     * itself, if it comes from no outside plugin.
     */
    public static <T> T wrap(Class<T> type, T callee) {
        if (of(callee.getClass()) == null) {
            return callee;
        }
        InvocationHandler switching = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class && method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            ClassLoader previous = enter(callee);
            try {
                return method.invoke(callee, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            } finally {
                leave(previous);
            }
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, switching));
    }
}
