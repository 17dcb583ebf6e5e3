package dev.detent.render.component;

import dev.detent.world.Actor;
import dev.detent.world.Component;
import org.joml.Vector3fc;

/** A light on an actor. */
public record LightComponent(Actor actor, Source source) implements Component {
    /** What gives the light. Colours are linear, and include the intensity. */
    public sealed interface Source {}

    /** Parallel rays, whose direction turns with the actor. */
    public record Sun(Vector3fc color, Vector3fc direction, boolean shadows) implements Source {}

    /** Light from all round, in one colour from above and another from below. */
    public record Ambient(Vector3fc sky, Vector3fc ground) implements Source {}

    /** Light from the actor's position. */
    public record Point(Vector3fc color, float range) implements Source {}
}
