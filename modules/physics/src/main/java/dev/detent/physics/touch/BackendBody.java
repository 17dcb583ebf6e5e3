package dev.detent.physics.touch;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;

/** The base class of a backend's bodies, with what decides how their touches are reported. */
public abstract class BackendBody {
    public final BodyId id;
    public BodySpec spec;

    /** Whether the SDK has asked for its contacts; see {@link TouchLedger#watch}. */
    public boolean watched;

    protected BackendBody(BodyId id, BodySpec spec) {
        this.id = id;
        this.spec = spec;
    }

    public final boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    /** Whether it is static or kinematic, and no trigger. */
    public final boolean isScenery() {
        return !isDynamic() && !spec.isTrigger();
    }
}
