package dev.detent.cli.link.plan;

import dev.detent.plugin.Data;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the type of the component that an override changes, which the override itself need not give. The scene has not
 * been checked, so any value may be of the wrong kind.
 */
final class OverrideTypes {
    private final Data templates;

    OverrideTypes(Data scene) {
        templates = member(scene, "templates");
    }

    /** The type of the component with a name, on an actor or a template; absent if it cannot be told. */
    Data typeOf(Data actor, String name) {
        Set<String> visited = new HashSet<>();
        Data entry = actor;
        while (true) {
            Data given = member(member(member(entry, "overrides"), name), "type");
            if (given.isPresent()) {
                return given;
            }
            Data components = member(entry, "components");
            if (components.kind() == Data.Kind.LIST) {
                return typeAmong(components.items(), name);
            }
            Data template = member(entry, "template");
            if (template.kind() != Data.Kind.STRING || !visited.add(template.asString())) {
                return Data.absent();
            }
            entry = member(templates, template.asString());
        }
    }

    /** A name that no component was given is a default one: {@code type}, or {@code type#2}. */
    private static Data typeAmong(List<Data> components, String name) {
        return components.stream()
                .filter(component -> Data.of(name).equals(member(component, "name")))
                .map(component -> member(component, "type"))
                .findFirst()
                .orElse(Data.of(name.replaceFirst("#[0-9]+$", "")));
    }

    /** Absent if the value is no object. */
    static Data member(Data object, String key) {
        return object.kind() == Data.Kind.OBJECT ? object.get(key) : Data.absent();
    }
}
