package dev.detent.render.component;

import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;

/** A light on an actor. */
public final class LightComponent implements Component {
    private final ComponentContext context;
    private final RenderScene renderScene;
    private final LightSource source;

    /** What gives the light. Colours are linear, and include the intensity. */
    public sealed interface LightSource {}

    /** Parallel rays, whose direction turns with the actor. */
    public record SunLight(Vector3fc color, Vector3fc direction, boolean shadows) implements LightSource {}

    /** Light from all round, in one colour from above and another from below. */
    public record AmbientLight(Vector3fc sky, Vector3fc ground) implements LightSource {}

    /** Light from the actor's position. */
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

    /** Its actor. */
    public Actor actor() {
        return context.actor();
    }

    /** What it gives. */
    public LightSource source() {
        return source;
    }
}
