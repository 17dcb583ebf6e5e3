package dev.detent.render.component;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.PresentationOnly;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@code light} component: a sun, an ambient light or a point light on an actor. */
@PresentationOnly
public final class LightComponent implements Component, SelfSaving {
    /** Null for one that had ended when the game was saved. */
    private final @Nullable ComponentContext context;

    private final RenderScene renderScene;
    private final LightSource source;
    private long serial;

    /** One of the three kinds of light. Colours are linear, and are already multiplied by the intensity. */
    public sealed interface LightSource {}

    /** A directional light. Its direction is relative to the actor. */
    public record SunLight(Vector3fc color, Vector3fc direction, boolean shadows) implements LightSource {}

    /** A hemisphere light, with one colour from above and another from below. */
    public record AmbientLight(Vector3fc sky, Vector3fc ground) implements LightSource {}

    /** A point light at the actor's position. */
    public record PointLight(Vector3fc color, float range) implements LightSource {}

    LightComponent(@Nullable ComponentContext context, RenderScene renderScene, LightSource source) {
        this.context = context;
        this.renderScene = renderScene;
        this.source = source;
    }

    @Override
    public void begin() {
        join(renderScene.nextSerial());
    }

    @Override
    public void end() {
        renderScene.lightsByAge().remove(this);
    }

    @Override
    public void afterRestore() {
        renderScene.lightsByAge().add(this);
    }

    @Override
    public void saveState(SaveWriter out) {
        out.number("serial", serial);
    }

    @Override
    public void loadState(SaveReader in) {
        if (context != null) {
            join(renderScene.readSerial(in, "serial"));
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    public Actor actor() {
        return requireNonNull(context).actor();
    }

    public LightSource source() {
        return source;
    }

    /** Lower for a light that began earlier. */
    long serial() {
        return serial;
    }

    private void join(long number) {
        serial = number;
        renderScene.lightsByAge().add(this);
        requireNonNull(context).onDestroyed(this::end);
    }
}
