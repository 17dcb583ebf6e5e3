package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Moving;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * One actor's simulated state, in world space. Its hash and its line of the state file come from the same fields, and
 * neither loses a bit of them, so two lines are equal exactly when their hashes are.
 */
final class ActorState {
    private static final float[] NONE = {};

    private final String name;
    private final float[] position;
    private final float[] rotation;
    private final double timeDilation;

    /** Empty if it is 1 on every axis. */
    private final float[] scale;

    /** Empty unless a component gives it one. */
    private final float[] velocity;

    /** What its components save, as the file has it; empty if they save nothing. */
    private final String components;

    ActorState(Actor actor) {
        name = actor.name();
        components = saveComponents(actor);
        Vector3f vector = new Vector3f();
        position = floats(actor.position(vector));
        Quaternionf quaternion = actor.rotation(new Quaternionf());
        rotation = new float[] {quaternion.x, quaternion.y, quaternion.z, quaternion.w};
        scale = actor.scale(vector).equals(1, 1, 1) ? NONE : floats(vector);
        timeDilation = actor.timeDilation();
        velocity = actor.findComponent(Moving.class).map(ActorState::velocity).orElse(NONE);
    }

    long hash() {
        StateHasher hasher = new StateHasher();
        hasher.add(name);
        hasher.add(position);
        hasher.add(rotation);
        hasher.add(scale);
        hasher.add(timeDilation);
        hasher.add(velocity);
        hasher.add(components);
        return hasher.finish();
    }

    /** Appends the actor's entry in the state file's {@code actors} object. */
    void appendTo(StringBuilder line) {
        line.append(JsonWriter.canonicalLine(Data.of(name)));
        append(line, ": {\"position\": ", position);
        append(line, ", \"rotation\": ", rotation);
        append(line, ", \"scale\": ", scale);
        if (timeDilation != 1) {
            line.append(", \"timeDilation\": ").append(JsonWriter.line(Data.of(timeDilation)));
        }
        append(line, ", \"velocity\": ", velocity);
        if (!components.isEmpty()) {
            line.append(", \"components\": ").append(components);
        }
        line.append('}');
    }

    private static void append(StringBuilder line, String key, float[] values) {
        if (values.length > 0) {
            JsonWriter.appendFloats(values, line.append(key));
        }
    }

    private static String saveComponents(Actor actor) {
        Data.ObjectBuilder states = null;
        for (Map.Entry<String, Component> named : actor.componentsByName().entrySet()) {
            Data state = save(actor, named.getKey(), named.getValue());
            if (state.isPresent()) {
                states = (states == null ? Data.object() : states).put(named.getKey(), state);
            }
        }
        return states == null ? "" : JsonWriter.canonicalLine(states.build());
    }

    private static Data save(Actor actor, String name, Component component) {
        try {
            return requireNonNull(ContextLoader.call(component, Component::save), "it returned null");
        } catch (RuntimeException e) {
            throw new IllegalStateException('"' + actor.name() + "/" + name + "\" failed to save its state: " + e, e);
        }
    }

    private static float[] velocity(Moving moving) {
        return floats(ContextLoader.call(moving, component -> component.velocity(new Vector3f())));
    }

    private static float[] floats(Vector3f vector) {
        return new float[] {vector.x, vector.y, vector.z};
    }
}
