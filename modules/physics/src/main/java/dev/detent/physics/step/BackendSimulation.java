package dev.detent.physics.step;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.StateBuffer;
import dev.detent.plugin.Data;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.ExternalState;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Owns an engine's {@link Simulation}, and takes it along through snapshots and loads. A load replaces the simulation,
 * and a rewind to before the backend started closes it, but any snapshot can bring it back. So everything else reaches
 * it through this one object.
 */
public final class BackendSimulation implements ExternalState {
    /** What a snapshot has of the simulation. */
    private static final class Captured {
        final StateBuffer state = new StateBuffer();

        // Both are null if no backend had started.
        @Nullable
        PhysicsBackend backend;

        SimulationStructure.@Nullable Copy structure;
    }

    private final transient Function<PhysicsBackend, Simulation> opener;
    private final transient List<PhysicsBackend> installed;
    private transient @Nullable SimulationStructure current;
    private transient boolean restoresExactly;

    /** The simulation from before a load that is under way. */
    private transient @Nullable SimulationStructure setAside;

    /** It starts with no simulation. The installed backends are for advice in errors. */
    public BackendSimulation(Function<PhysicsBackend, Simulation> opener, List<PhysicsBackend> installed) {
        this.opener = opener;
        this.installed = installed;
    }

    /** Replaces any simulation by an empty one. */
    public void open(PhysicsBackend backend) {
        close();
        use(new SimulationStructure(backend, opener.apply(backend)));
    }

    /** The simulation, which must be open. */
    public Simulation simulation() {
        return structure().simulation;
    }

    SimulationStructure structure() {
        return requireNonNull(current);
    }

    boolean restoresExactly() {
        return restoresExactly;
    }

    /** Keeps the simulation untouched until the load has succeeded or failed, and leaves none in its place. */
    public void beginLoad() {
        setAside = current;
        use(null);
    }

    public void commitLoad() {
        SimulationStructure old = setAside;
        setAside = null;
        if (old != null) {
            old.simulation.close();
        }
    }

    public void abortLoad() {
        close();
        use(setAside);
        setAside = null;
    }

    @Override
    public boolean isBackend() {
        return true;
    }

    @Override
    public Object capture(@Nullable Object spare) {
        if (current != null && !restoresExactly) {
            throw refusal(current.backend);
        }
        Captured captured = spare instanceof Captured reused ? reused : new Captured();
        captured.state.clear();
        captured.backend = current == null ? null : current.backend;
        captured.structure = current == null ? null : current.copy();
        if (current != null) {
            current.simulation.saveState(captured.state);
        }
        return captured;
    }

    @Override
    public void restore(Object snapshot) {
        Captured captured = (Captured) snapshot;
        if (captured.backend == null) {
            close();
            return;
        }
        if (current == null || current.backend != captured.backend) {
            open(captured.backend);
        }
        structure().changeTo(requireNonNull(captured.structure));
        captured.state.rewind();
        if (!simulation().restoreState(captured.state)) {
            throw new IllegalStateException(
                    "The physics backend " + Data.of(captured.backend.id()) + " does not accept its own state.");
        }
    }

    /** Closes the simulation, if there is one. */
    public void close() {
        SimulationStructure old = current;
        use(null);
        if (old != null) {
            old.simulation.close();
        }
    }

    private void use(@Nullable SimulationStructure next) {
        current = next;
        restoresExactly = next != null && hasExactRestore(next.backend);
    }

    private IllegalStateException refusal(PhysicsBackend backend) {
        List<String> able = installed.stream()
                .filter(BackendSimulation::hasExactRestore)
                .map(PhysicsBackend::id)
                .sorted()
                .toList();
        String remedy = able.isEmpty()
                ? "install one that can, such as the stock \"jolt\" or \"ode\""
                : "choose " + able.stream().map(id -> Data.of(id).toString()).collect(Collectors.joining(" or "))
                        + " as the scene's physics.backend, or with --physics " + able.get(0);
        return new IllegalStateException("Cannot take a snapshot: the physics backend " + Data.of(backend.id())
                + " cannot restore its state exactly; " + remedy + ".");
    }

    private static boolean hasExactRestore(PhysicsBackend backend) {
        return ContextLoader.call(backend, PhysicsCapability::declaredBy).contains(PhysicsCapability.EXACT_RESTORE);
    }
}
