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
import java.util.function.Function;

/** Reads the entries of actors and templates. Each template is read once, however often it is used. */
final class ActorReader {
    static final int MAX_NESTING = 64;

    private static final int MAX_NAME_LENGTH = 256;
    private static final int MAX_COMPONENTS = 256;
    private static final double MAX_DILATION = 1e6;
    private static final Set<String> KEYS = Set.of(
            "name",
            "template",
            "parent",
            "position",
            "rotation",
            "scale",
            "timeDilation",
            "repeat",
            "components",
            "children");

    private final Data templateEntries;
    private final ComponentEntries components;
    private final Map<String, Draft> templates = new LinkedHashMap<>();
    private final List<String> unfinished = new ArrayList<>();
    private int nesting;

    ActorReader(Data templateEntries, ComponentEntries components) {
        this.templateEntries = templateEntries;
        this.components = components;
    }

    static double dilation(Data value, double fallback) {
        return value.or(fallback).asDouble(0, MAX_DILATION);
    }

    static InputException tooDeep(Data entry) {
        return entry.error("children and templates are nested deeper than the limit of " + MAX_NESTING);
    }

    /** All the templates, used or not. */
    Map<String, Draft> templates() {
        Census census = new Census("the templates together");
        for (String name : templateEntries.keys()) {
            Data entry = templateEntries.get(name);
            census.add(template(Data.of(name).at(entry.keyLocation())), entry);
        }
        return templates;
    }

    /** A list of actors, which are added to a census. */
    List<Draft> actors(Data list, Census census) {
        List<Draft> drafts = new ArrayList<>();
        for (Data entry : list.items()) {
            if (entry.kind() != Data.Kind.OBJECT) {
                throw entry.error("an actor must be an object, but is " + entry);
            }
            Data name = entry.get("name").or(entry.get("template"));
            if (!name.isPresent()) {
                entry.allowKeys("an actor", KEYS);
                throw entry.error("this actor has no \"name\"");
            }
            Draft draft = read(entry, name, "actor " + name);
            census.add(draft, entry);
            drafts.add(draft);
        }
        return drafts;
    }

    private Draft template(Data reference) {
        String name = components.templateName(reference);
        Draft known = templates.get(name);
        if (known != null) {
            return known;
        }
        if (unfinished.contains(name)) {
            List<String> cycle = unfinished.subList(unfinished.indexOf(name), unfinished.size());
            throw reference.error("template cycle: " + String.join(" -> ", cycle) + " -> " + name);
        }
        unfinished.add(name);
        Data entry = templateEntries.get(name);
        Draft draft = read(entry, entry.get("name").or(Data.of(name)), "template " + reference);
        unfinished.remove(name);
        templates.put(name, draft);
        return draft;
    }

    private Draft read(Data entry, Data name, String what) {
        entry.allowKeys(what, KEYS);
        if (name.asString().length() > MAX_NAME_LENGTH) {
            throw name.expected("at most " + MAX_NAME_LENGTH + " characters long");
        }
        if (++nesting > MAX_NESTING) {
            throw tooDeep(entry);
        }
        Draft base = entry.get("template").isPresent() ? template(entry.get("template")) : Draft.blank(name);
        Draft draft = new Draft(
                bare(entry, base.bare().named(name)),
                override(entry.get("components"), base.components(), list -> components(list, what)),
                override(entry.get("children"), base.children(), list -> children(list, what)),
                override(entry.get("repeat"), base.repeat(), grid -> Optional.of(Repeat.read(grid))));
        nesting--;
        return draft;
    }

    private static ActorSpec bare(Data entry, ActorSpec base) {
        return base.at(override(entry.get("position"), base.position(), Poses::vector))
                .rotated(override(entry.get("rotation"), base.rotation(), Rotations::read))
                .scaled(override(entry.get("scale"), base.scale(), Poses::scale))
                .dilated(dilation(entry.get("timeDilation"), base.timeDilation()))
                .childOf(override(entry.get("parent"), base.parent(), Function.identity()));
    }

    private List<ComponentSpec> components(Data list, String owner) {
        List<Data> entries = list.items();
        if (entries.size() > MAX_COMPONENTS) {
            throw list.error(owner + " has more than the limit of " + MAX_COMPONENTS + " components");
        }
        return entries.stream().map(entry -> components.read(entry, owner)).toList();
    }

    private Draft.Children children(Data list, String owner) {
        Census census = new Census(owner);
        return new Draft.Children(actors(list, census), census);
    }

    private static <T> T override(Data value, T inherited, Function<Data, T> reader) {
        return value.isPresent() ? reader.apply(value) : inherited;
    }
}
