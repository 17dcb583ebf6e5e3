package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;

/** What a simulation is created with. Immutable, and safe on any thread: each setter returns new settings. */
public final class SimulationSettings {
    static {
        // The stock backends use the package touch. Its qualified export does not reach one on the class path.
        Module physics = SimulationSettings.class.getModule();
        physics.addExports(
                "dev.detent.physics.touch",
                requireNonNull(physics.getClassLoader()).getUnnamedModule());
    }

    private final int threads;
    private final Data options;

    private SimulationSettings(int threads, Data options) {
        this.threads = threads;
        this.options = options;
    }

    /** No threads and no options. */
    public static SimulationSettings defaults() {
        return new SimulationSettings(0, Data.absent());
    }

    /** Sets the thread budget. */
    public SimulationSettings withThreads(int threads) {
        if (threads < 0) {
            throw new IllegalArgumentException("the thread budget must not be negative, but is " + threads);
        }
        return new SimulationSettings(threads, options);
    }

    /** Sets the backend's own options. */
    public SimulationSettings withOptions(Data options) {
        return new SimulationSettings(threads, requireNonNull(options, "options"));
    }

    /** How many threads of its own the simulation may use beside its caller's. Results must not depend on it. */
    public int threads() {
        return threads;
    }

    /** The scene's {@code physics.options} for this backend; absent if there are none. */
    public Data options() {
        return options;
    }
}
