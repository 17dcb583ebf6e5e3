package dev.detent.engine.monitor;

import org.jspecify.annotations.Nullable;

/**
 * Keeps an engine's JMX bean registered from the first request until the engine closes. It uses no class of JMX itself,
 * so it also works in a runtime without the module java.management. Safe on any thread.
 */
public final class JmxRegistration implements AutoCloseable {
    private final String engine;
    private final FrameMeter meter;
    private @Nullable EngineJmxBean registered;
    private boolean closed;

    public JmxRegistration(String engine, FrameMeter meter) {
        this.engine = engine;
        this.meter = meter;
    }

    /**
     * Registers the bean unless the engine has closed or the runtime has no JMX, and returns whether it is registered.
     */
    public boolean register() {
        if (!FrameMeter.hasJdkModule("java.management")) {
            return false;
        }
        // Starting the MBean server is slow, and closing must not wait for it.
        EngineJmxBean bean = new EngineJmxBean(engine, meter);
        synchronized (this) {
            if (registered == null && !closed) {
                bean.register();
                registered = bean;
            }
            return !closed;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (registered != null) {
            registered.unregister();
        }
    }
}
