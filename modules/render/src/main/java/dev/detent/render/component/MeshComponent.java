package dev.detent.render.component;

import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows a model at its actor's drawn pose. */
public final class MeshComponent implements Component {
    private final Actor actor;
    private final Look look;
    private final Supplier<Lease<Model>> source;
    private @Nullable Lease<Model> lease;

    /**
     * What the components of one scene entry share.
     *
     * @param convex whether the model cannot shadow itself
     */
    public record Look(Vector3fc color, boolean unlit, boolean convex) {}

    MeshComponent(Actor actor, Look look, Supplier<Lease<Model>> source) {
        this.actor = actor;
        this.look = look;
        this.source = source;
    }

    @Override
    public void begin() {
        lease = source.get();
    }

    @Override
    public void end() {
        if (lease != null) {
            lease.close();
            lease = null;
        }
    }

    /** Its actor. */
    public Actor actor() {
        return actor;
    }

    /** How it is coloured. */
    public Look look() {
        return look;
    }

    /** What it shows; nothing before it begins. */
    public List<Model.Part> parts() {
        return lease == null ? List.of() : lease.get().parts();
    }
}
