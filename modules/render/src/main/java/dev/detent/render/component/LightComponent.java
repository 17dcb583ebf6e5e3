package dev.detent.render.component;

import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3fc;

/** A light on an actor. */
public final class LightComponent implements Component {
    private final ComponentContext context;
    private final Stage stage;
    private final Source source;

    /** What gives the light. Colours are linear, and include the intensity. */
    public sealed interface Source {}

    /** Parallel rays, whose direction turns with the actor. */
    public record Sun(Vector3fc color, Vector3fc direction, boolean shadows) implements Source {}

    /** Light from all round, in one colour from above and another from below. */
    public record Ambient(Vector3fc sky, Vector3fc ground) implements Source {}

    /** Light from the actor's position. */
    public record Point(Vector3fc color, float range) implements Source {}

    LightComponent(ComponentContext context, Stage stage, Source source) {
        this.context = context;
        this.stage = stage;
        this.source = source;
    }

    @Override
    public void begin() {
        stage.lights().add(this);
        context.onDestroyed(this::end);
    }

    @Override
    public void end() {
        stage.lights().remove(this);
    }

    /** Its actor. */
    public Actor actor() {
        return context.actor();
    }

    /** What it gives. */
    public Source source() {
        return source;
    }
}
