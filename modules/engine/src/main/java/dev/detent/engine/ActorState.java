package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.scene.json.JsonWriter;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Moving;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One actor's simulated state, in world space. The velocity is null unless a component gives it one. */
record ActorState(
        String name,
        Vector3fc position,
        Quaternionfc rotation,
        @Nullable Vector3fc velocity,
        Map<String, Data> saved) {
    static ActorState of(Actor actor) {
        Map<String, Data> saved = new TreeMap<>();
        actor.componentsByName().forEach((name, component) -> {
            Data state = save(actor, name, component);
            if (state.isPresent()) {
                saved.put(name, state);
            }
        });
        return new ActorState(
                actor.name(),
                actor.position(new Vector3f()),
                actor.rotation(new Quaternionf()),
                actor.findComponent(Moving.class)
                        .map(moving -> moving.velocity(new Vector3f()))
                        .orElse(null),
                saved);
    }

    void addTo(StateDigest digest) {
        digest.add(name);
        digest.add(position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
        digest.add(velocity == null ? new float[0] : new float[] {velocity.x(), velocity.y(), velocity.z()});
        digest.addMembers(saved);
    }

    Data toData() {
        Data.ObjectBuilder entry = Data.object()
                .put("position", numbers(position.x(), position.y(), position.z()))
                .put("rotation", numbers(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
        if (velocity != null) {
            entry.put("velocity", numbers(velocity.x(), velocity.y(), velocity.z()));
        }
        if (!saved.isEmpty()) {
            Data.ObjectBuilder components = Data.object();
            saved.forEach(components::put);
            entry.put("components", components.build());
        }
        return entry.build();
    }

    private static Data save(Actor actor, String name, Component component) {
        try {
            return requireNonNull(component.save(), "it returned null");
        } catch (RuntimeException e) {
            throw new IllegalStateException('"' + actor.name() + "/" + name + "\" failed to save its state: " + e, e);
        }
    }

    private static Data numbers(float... values) {
        List<Data> items = new ArrayList<>(values.length);
        for (float value : values) {
            items.add(JsonWriter.number(value));
        }
        return Data.list(items);
    }
}
