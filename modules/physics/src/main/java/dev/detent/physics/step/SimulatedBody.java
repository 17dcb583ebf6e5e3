package dev.detent.physics.step;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;

/** A body's identity inside the simulation, and the key to its entries in {@link StepState}. */
public final class SimulatedBody {
    public final BodyId id;

    /** What gameplay holds. The step must not call it, since gameplay may be using it. */
    public final Body component;

    /** Its actor's name, by which events and equally near hits are sorted. */
    public final String name;

    BodySpec spec;

    SimulatedBody(BodyId id, Body component, BodySpec spec) {
        this.id = id;
        this.component = component;
        this.spec = spec;
        name = component.actor().name();
    }

    /** Its spec, with the scaled shape. */
    public BodySpec spec() {
        return spec;
    }
}
