package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the misspelt names of sets in a scene. The scheduler cannot, since to it they are sets that are empty. */
final class SetNames {
    /** Each doubtful name is compared with every known one, so a huge scene gets suggestions only for its first. */
    private static final long MAX_COMPARISONS = 1_000_000;

    private final List<Use> uses = new ArrayList<>();

    /** The sets that code names, which is taken to spell them right. */
    private final Set<String> declared = new HashSet<>();

    private final Set<String> joined = new HashSet<>();
    private final Set<String> awaited = new HashSet<>();
    private long comparisons;

    private record Use(Data name, boolean joins) {}

    void declare(String set) {
        declared.add(set);
    }

    /** Warns of each place in some components' tick settings whose set is probably not the one that was meant. */
    void check(List<Data> ticks, List<Provider<ComponentType>> types, TickControl control, Consumer<String> warnings) {
        for (Data tick : ticks) {
            addUses(tick.get("memberOf"), true);
            addUses(tick.get("afterSet"), false);
            addUses(tick.get("beforeSet"), false);
        }
        uses.removeIf(this::isSound);
        if (uses.isEmpty()) {
            return;
        }
        types.forEach(type -> declareSetsOf(ComponentReader.ask(type, ComponentType::defaultTick)));
        control.plan().functions().forEach(this::addSetsOf);
        uses.removeIf(this::isSound);
        uses.sort(Comparator.comparing(
                use -> use.name().location(),
                Comparator.comparingInt(Location::line).thenComparingInt(Location::column)));
        Set<String> known = new HashSet<>(declared);
        known.addAll(joined);
        List<String> ordering = known.stream()
                .filter(set -> declared.contains(set) || awaited.contains(set))
                .toList();
        // Memberships come first, so that a name which is warned of is offered nowhere.
        Map<Use, String> doubts = new IdentityHashMap<>();
        for (Use use : uses) {
            if (use.joins()) {
                checkMembership(use.name(), ordering, warning -> {
                    doubts.put(use, warning);
                    known.remove(use.name().asString());
                });
            }
        }
        for (Use use : uses) {
            if (use.joins()) {
                Optional.ofNullable(doubts.get(use)).ifPresent(warnings);
            } else if (mayCompareWith(known.size())) {
                warnings.accept(unknown(use.name(), List.copyOf(known)));
            } else {
                warnings.accept(use.name().location() + ": unknown set " + use.name());
            }
        }
        uses.clear();
    }

    private void addUses(Data value, boolean joins) {
        // The entry of a type that is missing has not been checked.
        for (Data name : value.kind() == Data.Kind.LIST ? value.items() : List.of(value)) {
            if (name.kind() == Data.Kind.STRING) {
                uses.add(new Use(name, joins));
                (joins ? joined : awaited).add(name.asString());
            }
        }
    }

    private boolean isSound(Use use) {
        String set = use.name().asString();
        return declared.contains(set) || (use.joins() ? awaited : joined).contains(set);
    }

    /** A component's function has the scene's own names in it, so it vouches for none. */
    private void addSetsOf(TickPlacement function) {
        TickSpec spec = function.spec();
        if (Component.class.isAssignableFrom(function.type())) {
            joined.addAll(spec.sets());
            awaited.addAll(spec.afterSets());
            awaited.addAll(spec.beforeSets());
        } else {
            declareSetsOf(spec);
        }
    }

    private void declareSetsOf(TickSpec spec) {
        declared.addAll(spec.sets());
        declared.addAll(spec.afterSets());
        declared.addAll(spec.beforeSets());
    }

    /** Joining a set that nothing waits for is allowed, so it is doubted only if the name is nearly another's. */
    private void checkMembership(Data name, List<String> ordering, Consumer<String> warnings) {
        if (mayCompareWith(ordering.size())) {
            List<String> others = ordering.stream()
                    .filter(set -> !areSiblings(set, name.asString()))
                    .toList();
            String warning = unknown(name, others);
            if (warning.endsWith("?")) {
                warnings.accept(warning);
            }
        }
    }

    private boolean mayCompareWith(int names) {
        comparisons += names;
        return comparisons - names < MAX_COMPARISONS;
    }

    /** It ends in a question if one of the names is near. */
    private static String unknown(Data name, List<String> names) {
        return String.valueOf(name.unknown("set", names).getMessage());
    }

    /** Whether two names differ on purpose, as wave1 and wave2, teamA and teamB, or shots and shots.fast do. */
    private static boolean areSiblings(String one, String other) {
        int shared = 0;
        while (shared < Math.min(one.length(), other.length()) && one.charAt(shared) == other.charAt(shared)) {
            shared++;
        }
        String restOfOne = one.substring(shared);
        String restOfOther = other.substring(shared);
        String rests = restOfOne + restOfOther;
        boolean extended = (restOfOne.isEmpty() || restOfOther.isEmpty()) && rests.length() > 2;
        return extended
                || (rests.length() <= 2 && rests.chars().allMatch(Character::isUpperCase))
                || rests.chars().allMatch(Character::isDigit);
    }
}
