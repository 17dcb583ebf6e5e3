package dev.detent.physics.body;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.FrameMode;
import dev.detent.tick.TickControl;
import java.util.Locale;
import java.util.Set;

/** Says who may call physics now, and what the backend can be asked for. */
public final class Access {
    private final TickControl control;
    private String backendId = "";
    private Set<PhysicsCapability> capabilities = Set.of();
    private boolean closed;

    /** Starts with no backend. */
    public Access(TickControl control) {
        this.control = control;
    }

    /** Takes note of the backend in use. */
    public void use(PhysicsBackend backend) {
        backendId = backend.id();
        capabilities = Set.copyOf(backend.capabilities());
    }

    /** Refuses every later command. */
    public void close() {
        closed = true;
    }

    /** Throws unless the engine is open and the caller is on the game thread, outside any-thread functions. */
    public void requireOpen(String call) {
        requireGameThread(call);
        if (closed) {
            throw new IllegalStateException(call + " cannot be used: the engine is closed.");
        }
    }

    /** Throws an error at a place unless the backend can do what a user of it needs. */
    public void require(PhysicsCapability capability, Location origin, String user) {
        if (!capabilities.contains(capability)) {
            throw new InputException(
                    origin,
                    "physics backend " + Data.of(backendId) + " has no "
                            + capability.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ", which " + user
                            + " needs; choose another backend");
        }
    }

    /** Whether the next frame, as things stand, leaves physics out. */
    boolean isPaused() {
        return control.isPaused() || control.mode() != FrameMode.ALL;
    }

    boolean isClosed() {
        return closed;
    }

    void requireGameThread(String call) {
        control.requireGameThread(call);
    }
}
