package dev.detent.cli.schema;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** The shipped JSON Schema of scenes, which takes on further component types and plugin settings. */
final class SceneSchema {
    private static final List<String> STOCK_TYPES = List.of("definitions", "component", "properties", "type", "anyOf");
    private static final List<String> TYPE_RULES = List.of("definitions", "component", "allOf");
    private static final List<String> SETTINGS = List.of("properties", "plugins", "properties");

    private final Data shipped;

    /** The schema's first choice for {@code type}, which editors offer. Its second accepts any name. */
    private final List<Data> names;

    private final List<Data> rules;
    private final Data.ObjectBuilder settings;

    SceneSchema(Data shipped) {
        this.shipped = shipped;
        names = new ArrayList<>(find(STOCK_TYPES).items().get(0).get("enum").items());
        rules = new ArrayList<>(find(TYPE_RULES).items());
        settings = Data.object().putAll(find(SETTINGS));
    }

    /** Adds a type from its {@link ComponentType#schema}. It takes the place of a stock type of its name. */
    void addType(String name, Data keys) {
        if (!names.contains(Data.of(name))) {
            names.add(Data.of(name));
        }
        Data type = object("const", Data.of(name));
        Data condition = Data.object()
                .put("properties", object("type", type))
                .put("required", Data.list(List.of(Data.of("type"))))
                .build();
        Data properties = Data.object()
                .put("type", type)
                .put("name", object("$ref", Data.of("#/definitions/componentName")))
                .put("tick", object("$ref", Data.of("#/definitions/tick")))
                .putAll(keys.get("properties"))
                .build();
        Data entry = Data.object()
                .putAll(keys)
                .put("properties", properties)
                .put("additionalProperties", Data.of(false))
                .build();
        rules.removeIf(rule -> rule.get("if").equals(condition));
        rules.add(Data.object().put("if", condition).put("then", entry).build());
    }

    /** Adds a plugin's settings, unless the shipped schema describes them. None is required: a flag may give it. */
    void addSettings(String pluginId, Data schema) {
        if (schema.isPresent() && !settings.has(pluginId)) {
            settings.put(pluginId, replace(schema, List.of("required"), Data.absent()));
        }
    }

    Data build() {
        List<Data> choices = new ArrayList<>(find(STOCK_TYPES).items());
        choices.set(0, object("enum", Data.list(names)));
        Data schema = replace(shipped, STOCK_TYPES, Data.list(choices));
        schema = replace(schema, TYPE_RULES, Data.list(rules));
        return replace(schema, SETTINGS, settings.build());
    }

    private Data find(List<String> path) {
        Data found = shipped;
        for (String key : path) {
            found = found.get(key);
        }
        return found;
    }

    private static Data replace(Data tree, List<String> path, Data value) {
        if (path.isEmpty()) {
            return value;
        }
        Data member = replace(tree.get(path.get(0)), path.subList(1, path.size()), value);
        return Data.object().putAll(tree).put(path.get(0), member).build();
    }

    private static Data object(String key, Data value) {
        return Data.object().put(key, value).build();
    }
}
