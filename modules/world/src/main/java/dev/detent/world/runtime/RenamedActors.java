package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the actors that a later build's scene has renamed, so that a load does not make them a second time. A saved
 * actor that the scene has lost is taken for a new one of the same level and template, if that has its first
 * component's entry unchanged, and more than half of them all. Its nested children follow it.
 */
@Rewound(false)
final class RenamedActors {
    /** Actors that are alike come in the same order as before, so the right one is near the front. */
    private static final int MOST_TO_COMPARE = 64;

    private final ComponentSpecSource source;
    private final Map<Kind, Deque<PlannedActor>> candidates = new HashMap<>();
    private final Map<String, GameActor> byNewName = new HashMap<>();

    private record Kind(GameLevel level, String template, Data entry) {}

    /** @param isNew tells the planned actors that the saved run did not know */
    RenamedActors(GameWorld world, List<GameActor> lost, Predicate<PlannedActor> isNew) {
        source = world.source();
        List<GameLevel> levels = lost.stream()
                .map(GameActor::level)
                .distinct()
                .filter(GameLevel::isLoaded)
                .toList();
        levels.forEach(level -> level.plan().stream().filter(isNew).forEach(planned -> addCandidate(level, planned)));
        lost.forEach(this::match);
        Map<String, GameActor> lostByName = lost.stream().collect(Collectors.toMap(GameActor::name, actor -> actor));
        levels.stream().flatMap(level -> level.plan().stream()).filter(isNew).forEach(planned -> {
            GameActor child = lostByName.get(oldNameOf(planned));
            if (child != null) {
                byNewName.put(planned.name(), child);
            }
        });
    }

    /** The name that a nested child had before its parent was renamed; for any other actor, its present name. */
    String oldNameOf(PlannedActor planned) {
        String parentName = planned.parent().isPresent() ? planned.parent().asString() : "";
        GameActor parent = byNewName.get(parentName);
        return parent != null && planned.name().startsWith(parentName + "/")
                ? parent.name() + planned.name().substring(parentName.length())
                : planned.name();
    }

    @Nullable
    GameActor find(String newName) {
        return byNewName.get(newName);
    }

    private void addCandidate(GameLevel level, PlannedActor planned) {
        for (Data entry : entriesOf(planned.spec().components().stream())) {
            candidates
                    .computeIfAbsent(new Kind(level, planned.spec().template(), entry), kind -> new ArrayDeque<>(1))
                    .add(planned);
        }
    }

    private void match(GameActor actor) {
        List<Data> own = entriesOf(actor.slots().stream().map(ComponentSlot::spec));
        Deque<PlannedActor> alike = own.isEmpty()
                ? null
                : candidates.get(new Kind(actor.level(), actor.template().orElse(""), own.get(0)));
        if (alike == null) {
            return;
        }
        Iterator<PlannedActor> each = alike.iterator();
        int compared = 0;
        while (compared < MOST_TO_COMPARE && each.hasNext()) {
            PlannedActor planned = each.next();
            if (byNewName.containsKey(planned.name())) {
                each.remove();
                continue;
            }
            compared++;
            List<Data> theirs = entriesOf(planned.spec().components().stream());
            if (2 * own.stream().filter(theirs::contains).count() > own.size()) {
                byNewName.put(planned.name(), actor);
                return;
            }
        }
    }

    private List<Data> entriesOf(Stream<ComponentSpec> specs) {
        return specs.map(source::sceneEntryOf).filter(Data::isPresent).toList();
    }
}
