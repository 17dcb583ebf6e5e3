package dev.detent.engine.monitor;

import org.jspecify.annotations.Nullable;

/** Whether an engine is shown through JMX: from the first request until it closes. Safe on any thread. */
public final class JmxRegistration implements AutoCloseable {
    private final String engine;
    private final FrameMeter meter;
    private @Nullable BeanRegistration shown;
    private boolean closed;

    /** Touches nothing of JMX. */
    public JmxRegistration(String engine, FrameMeter meter) {
        this.engine = engine;
        this.meter = meter;
    }

    /** Shows the engine unless it has closed or the runtime has no JMX, and tells whether it is shown. */
    public boolean register() {
        if (!JdkModules.has("java.management")) {
            return false;
        }
        // Starting the MBean server is slow, and closing must not wait for it.
        BeanRegistration registration = new BeanRegistration(engine);
        synchronized (this) {
            if (shown == null && !closed) {
                registration.add(meter);
                shown = registration;
            }
            return !closed;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (shown != null) {
            shown.remove();
        }
    }
}
