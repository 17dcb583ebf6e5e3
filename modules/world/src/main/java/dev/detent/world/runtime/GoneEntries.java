package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.source.SceneMigrations;
import dev.detent.world.spawn.PlannedActor;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The actors and components that the scene has and a run does not, mostly because it has destroyed or removed them.
 * Whatever else is missing after a load is new in the scene.
 */
@Rewound(false)
final class GoneEntries {
    private final NameRanges actors = new NameRanges();

    /** The actors that lack a component, by its name. */
    private final Map<String, NameRanges> components = new TreeMap<>();

    /** The same by the checksum of its entry, since a {@code mesh} is {@code mesh#2} once another is put before it. */
    private final Map<Integer, NameRanges> entries = new TreeMap<>();

    private final ComponentSpecSource source;

    private GoneEntries(ComponentSpecSource source) {
        this.source = source;
    }

    static GoneEntries of(GameWorld world) {
        GoneEntries gone = new GoneEntries(world.source());
        SceneComparison scene = new SceneComparison(world);
        for (GameLevel level : world.levels()) {
            for (PlannedActor planned : level.plan()) {
                GameActor actor = scene.findFromLevel(planned.name());
                // A level that is loading keeps its own record.
                if (actor != null || level.isLoaded()) {
                    gone.compare(planned, actor);
                }
            }
        }
        Set<String> cosmetics = scene.cosmeticRoots();
        scene.forEachSpawn((root, plan) -> {
            gone.compare(plan.get(0), root);
            Set<String> cosmeticParents = new HashSet<>();
            for (PlannedActor child : plan.subList(1, plan.size())) {
                if (!child.spec().isCosmetic()) {
                    gone.compare(child, world.registry().find(child.name()));
                    continue;
                }
                cosmeticParents.add(child.name());
                if (!cosmetics.contains(child.name())
                        && !cosmeticParents.contains(child.parent().asString())) {
                    gone.actors.add(child.name());
                }
            }
        });
        return gone;
    }

    static GoneEntries load(SaveReader in, ComponentSpecSource source, SceneMigrations migrations) {
        GoneEntries gone = new GoneEntries(source);
        gone.actors.load(in, "actors");
        for (SaveReader section : in.sections("components")) {
            // A component with no name of its own is called by its type, as in "mesh" or "mesh#2".
            String name = section.text("name");
            int end = ActorRegistry.numberIn(name) == 0 ? name.length() : name.lastIndexOf('#');
            Stream.of(name, migrations.typeName(name.substring(0, end)) + name.substring(end))
                    .distinct()
                    .forEach(each -> gone.actorsWithout(each).load(section, "actors"));
        }
        for (SaveReader section : in.has("entries") ? in.sections("entries") : List.<SaveReader>of()) {
            gone.actorsWithoutEntry(section.integer("checksum", Integer.MIN_VALUE, Integer.MAX_VALUE))
                    .load(section, "actors");
        }
        return gone;
    }

    void save(SaveWriter out) {
        actors.save(out, "actors");
        out.<Map.Entry<String, NameRanges>>sections("components", components.entrySet(), (section, each) -> {
            section.text("name", each.getKey());
            each.getValue().save(section, "actors");
        });
        if (!entries.isEmpty()) {
            out.<Map.Entry<Integer, NameRanges>>sections("entries", entries.entrySet(), (section, each) -> {
                section.number("checksum", each.getKey().longValue());
                each.getValue().save(section, "actors");
            });
        }
    }

    boolean hasActor(String name) {
        return actors.contains(name);
    }

    boolean hasComponent(GameActor actor, ComponentSpec spec) {
        NameRanges byName = components.get(spec.name().asString());
        NameRanges byEntry = entries.get(source.sceneEntryOf(spec).hashCode());
        return (byName != null && byName.contains(actor.name())) || (byEntry != null && byEntry.contains(actor.name()));
    }

    private void compare(PlannedActor planned, @Nullable GameActor actor) {
        if (actor == null) {
            actors.add(planned.name());
            return;
        }
        for (ComponentSpec spec : SceneComparison.missingComponents(planned, actor)) {
            actorsWithout(spec.name().asString()).add(actor.name());
            Data entry = source.sceneEntryOf(spec);
            if (entry.isPresent()) {
                actorsWithoutEntry(entry.hashCode()).add(actor.name());
            }
        }
    }

    private NameRanges actorsWithout(String component) {
        return components.computeIfAbsent(component, name -> new NameRanges());
    }

    private NameRanges actorsWithoutEntry(int checksum) {
        return entries.computeIfAbsent(checksum, absent -> new NameRanges());
    }
}
