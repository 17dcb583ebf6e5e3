package dev.detent.render.component;

import dev.detent.tick.PresentationOnly;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;

/** The {@code light} component: a sun, an ambient light or a point light on an actor. */
@PresentationOnly
public final class LightComponent implements Component {
    private final ComponentContext context;
    private final RenderScene renderScene;
    private final LightSource source;

    /** One of the three kinds of light. Colours are linear, and are already multiplied by the intensity. */
    public sealed interface LightSource {}

    /** A directional light. Its direction is relative to the actor. */
    public record SunLight(Vector3fc color, Vector3fc direction, boolean shadows) implements LightSource {}

    /** A hemisphere light, with one colour from above and another from below. */
    public record AmbientLight(Vector3fc sky, Vector3fc ground) implements LightSource {}

    /** A point light at the actor's position. */
    public record PointLight(Vector3fc color, float range) implements LightSource {}

    LightComponent(ComponentContext context, RenderScene renderScene, LightSource source) {
        this.context = context;
        this.renderScene = renderScene;
        this.source = source;
    }

    @Override
    public void begin() {
        renderScene.lights().add(this);
        context.onDestroyed(this::end);
    }

    @Override
    public void end() {
        renderScene.lights().remove(this);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    public Actor actor() {
        return context.actor();
    }

    public LightSource source() {
        return source;
    }
}
