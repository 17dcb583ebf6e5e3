package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.List;

/** Applies an actor's {@code overrides} to the components that it has from its template. */
final class ComponentOverrides {
    private final ReloadableComponentSpecs specs;
    private final ActorLabel owner;

    ComponentOverrides(ReloadableComponentSpecs specs, ActorLabel owner) {
        this.specs = specs;
        this.owner = owner;
    }

    List<ComponentSpec> apply(Data overrides, Data actorName, List<ComponentSpec> inherited) {
        ActorSpec actor = ActorSpec.of(actorName);
        for (ComponentSpec component : inherited) {
            actor = actor.with(component);
        }
        for (String name : overrides.keys()) {
            Data change = overrides.get(name);
            actor = apply(Data.of(name).at(change.keyLocation()), change, actor);
            if (actor.components().size() > SceneActorReader.MAX_COMPONENTS) {
                throw SceneActorReader.tooManyComponents(change, owner);
            }
        }
        return actor.components();
    }

    private ActorSpec apply(Data name, Data change, ActorSpec actor) {
        boolean removes = change.kind() == Data.Kind.NULL;
        if (!removes && change.kind() != Data.Kind.OBJECT) {
            throw change.expected("an object with the keys to change, or null to remove the component");
        }
        if (!removes && change.get("name").isPresent()) {
            throw new InputException(
                    change.get("name").keyLocation(), "an override cannot have a \"name\"; its own key is the name");
        }
        List<String> names = actor.componentNames();
        int index = names.indexOf(name.asString());
        if (index < 0) {
            if (removes || !change.get("type").isPresent()) {
                String hint = removes ? "" : " (to add a component, give its \"type\")";
                throw new InputException(name.unknown("component", names).getMessage() + hint);
            }
            return actor.with(specs.read(change, owner).named(name));
        }
        if (removes) {
            return actor.without(name.asString());
        }
        Data old = specs.sceneEntryOf(actor.components().get(index));
        boolean sameType = change.get("type").or(old.get("type")).equals(old.get("type"));
        // The result is an entry of its own, so a reload reads it again like any other.
        return actor.replacing(name.asString(), specs.read(sameType ? merge(old, change) : change, owner));
    }

    /**
     * A JSON merge patch (RFC 7386), except that removing a key that is not there is an error, as it may be misspelt.
     */
    private static Data merge(Data old, Data patch) {
        Data.ObjectBuilder merged = Data.object().putAll(old);
        for (String key : patch.keys()) {
            Data value = patch.get(key);
            Data before = old.get(key);
            if (value.kind() == Data.Kind.NULL) {
                if (!before.isPresent()) {
                    throw Data.of(key).at(value.keyLocation()).unknown("key to remove", old.keys());
                }
                merged.put(key, Data.absent());
            } else if (value.kind() == Data.Kind.OBJECT && before.kind() == Data.Kind.OBJECT) {
                merged.put(key, value.keyLocation(), merge(before, value));
            } else {
                merged.put(key, value);
            }
        }
        return merged.build().at(patch.location());
    }
}
