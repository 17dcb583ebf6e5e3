package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Rotations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Reads the entries of actors and templates. Each template is read once, however often it is used. */
final class SceneActorReader {
    static final int MAX_NESTING = 64;
    static final int MAX_COMPONENTS = 256;

    private static final int MAX_NAME_LENGTH = 256;
    private static final double MAX_DILATION = 1e6;
    private static final Set<String> KEYS = Set.of(
            "name",
            "template",
            "parent",
            "position",
            "rotation",
            "scale",
            "timeDilation",
            "cosmetic",
            "repeat",
            "components",
            "overrides",
            "children");

    private final Data templateEntries;
    private final ReloadableComponentSpecs components;
    private final Map<String, ParsedActor> templates = new LinkedHashMap<>();
    private final List<String> templatesBeingRead = new ArrayList<>();
    private int nesting;

    SceneActorReader(Data templateEntries, ReloadableComponentSpecs components) {
        this.templateEntries = templateEntries;
        this.components = components;
    }

    static double dilation(Data value) {
        return value.or(1).asDouble(0, MAX_DILATION);
    }

    static InputException tooDeep(Data entry) {
        return entry.error("children and templates are nested deeper than the limit of " + MAX_NESTING);
    }

    static InputException tooManyComponents(Data place, ActorLabel owner) {
        return place.error(owner + " has more than the limit of " + MAX_COMPONENTS + " components");
    }

    /** Reads all the templates, whether or not an actor uses them. */
    Map<String, ParsedActor> templates() {
        SceneSizeCheck sizeCheck = new SceneSizeCheck("the templates together");
        for (String name : templateEntries.keys()) {
            Data entry = templateEntries.get(name);
            sizeCheck.add(template(Data.of(name).at(entry.keyLocation())), entry);
        }
        return templates;
    }

    /** Reads a list of actors, and counts them in the size check. */
    List<ParsedActor> actors(Data list, SceneSizeCheck sizeCheck) {
        List<ParsedActor> actors = new ArrayList<>();
        for (Data entry : list.items()) {
            if (entry.kind() != Data.Kind.OBJECT) {
                throw entry.error("an actor must be an object, but is " + entry);
            }
            Data name = entry.get("name").or(entry.get("template"));
            if (!name.isPresent()) {
                entry.allowKeys("an actor", KEYS);
                throw entry.error("this actor has no \"name\"");
            }
            ParsedActor actor = read(entry, name, new ActorLabel("actor", name));
            sizeCheck.add(actor, entry);
            actors.add(actor);
        }
        return actors;
    }

    private ParsedActor template(Data reference) {
        String name = components.templateName(reference);
        ParsedActor known = templates.get(name);
        if (known != null) {
            return known;
        }
        if (templatesBeingRead.contains(name)) {
            List<String> cycle =
                    templatesBeingRead.subList(templatesBeingRead.indexOf(name), templatesBeingRead.size());
            throw reference.error("template cycle: " + String.join(" -> ", cycle) + " -> " + name);
        }
        templatesBeingRead.add(name);
        Data entry = templateEntries.get(name);
        ParsedActor actor = read(entry, entry.get("name").or(Data.of(name)), new ActorLabel("template", reference));
        templatesBeingRead.remove(name);
        templates.put(name, actor);
        return actor;
    }

    private ParsedActor read(Data entry, Data name, ActorLabel what) {
        if (!KEYS.containsAll(entry.keys())) {
            entry.allowKeys(what.toString(), KEYS);
        }
        if (name.asString().length() > MAX_NAME_LENGTH) {
            throw name.expected("at most " + MAX_NAME_LENGTH + " characters long");
        }
        if (++nesting > MAX_NESTING) {
            throw tooDeep(entry);
        }
        Data template = entry.get("template");
        ParsedActor base = template.isPresent() ? template(template) : ParsedActor.blank(name);
        ActorSpec bare =
                template.isPresent() ? base.bareSpec().named(name).fromTemplate(template.asString()) : base.bareSpec();
        ActorSpec placed = readBareSpec(entry, bare);
        List<ComponentSpec> listed =
                override(entry.get("components"), base.components(), list -> components(list, what));
        ParsedActor actor = new ParsedActor(
                placed,
                override(
                        entry.get("overrides"),
                        listed,
                        changes -> new ComponentOverrides(components, what).apply(changes, name, listed)),
                override(entry.get("children"), base.children(), list -> children(list, what)),
                override(entry.get("repeat"), base.repeat(), grid -> Optional.of(RepeatGrid.read(grid))));
        nesting--;
        return actor;
    }

    private static ActorSpec readBareSpec(Data entry, ActorSpec base) {
        ActorSpec spec = set(base, entry.get("position"), (old, value) -> old.at(vector(value)));
        spec = set(spec, entry.get("rotation"), (old, value) -> old.rotated(Rotations.read(value)));
        spec = set(spec, entry.get("scale"), (old, value) -> old.scaled(scale(value)));
        spec = set(spec, entry.get("timeDilation"), (old, value) -> old.dilated(dilation(value)));
        spec = set(spec, entry.get("cosmetic"), (old, value) -> old.cosmetic(value.asBoolean()));
        return set(spec, entry.get("parent"), ActorSpec::childOf);
    }

    private static ActorSpec set(ActorSpec spec, Data value, BiFunction<ActorSpec, Data, ActorSpec> setter) {
        return value.isPresent() ? setter.apply(spec, value) : spec;
    }

    static Vector3fc vector(Data value) {
        return new Vector3f(value.asFloats(3));
    }

    private static Vector3fc scale(Data value) {
        Vector3fc scale = value.kind() == Data.Kind.NUMBER ? new Vector3f(value.asFloat()) : vector(value);
        if (scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
            throw value.error("no part of \"scale\" can be 0");
        }
        return scale;
    }

    private List<ComponentSpec> components(Data list, ActorLabel owner) {
        List<Data> entries = list.items();
        if (entries.size() > MAX_COMPONENTS) {
            throw tooManyComponents(list, owner);
        }
        List<ComponentSpec> specs = new ArrayList<>(entries.size());
        for (Data entry : entries) {
            specs.add(components.read(entry, owner));
        }
        return List.copyOf(specs);
    }

    private ParsedActor.Children children(Data list, ActorLabel owner) {
        SceneSizeCheck sizeCheck = new SceneSizeCheck(owner.toString());
        return new ParsedActor.Children(actors(list, sizeCheck), sizeCheck);
    }

    private static <T> T override(Data value, T inherited, Function<Data, T> reader) {
        return value.isPresent() ? reader.apply(value) : inherited;
    }
}
