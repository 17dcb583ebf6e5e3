package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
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

/** Finds misspelt set names in a scene. The scheduler cannot, since it takes an unknown name for an empty set. */
final class SetNameTypoCheck {
    /** Each suspect name is compared with every known one, so in a huge scene only the first ones get suggestions. */
    private static final long MAX_COMPARISONS = 1_000_000;

    private final List<SetReference> references = new ArrayList<>();

    /** The sets that code names. Their spelling is trusted. */
    private final Set<String> declared = new HashSet<>();

    private final Set<String> joined = new HashSet<>();
    private final Set<String> awaited = new HashSet<>();
    private long comparisons;

    /**
     * A set's name in the scene: in {@code memberOf} if it joins, otherwise in {@code afterSet} or {@code beforeSet}.
     */
    private record SetReference(Data name, boolean joins) {}

    void declare(String set) {
        declared.add(set);
    }

    /** Warns of each place in some components' tick settings whose set is probably not the one that was meant. */
    void check(List<Data> ticks, List<Provider<ComponentType>> types, TickControl control, Consumer<String> warnings) {
        for (Data tick : ticks) {
            addReferences(tick.get("memberOf"), true);
            addReferences(tick.get("afterSet"), false);
            addReferences(tick.get("beforeSet"), false);
        }
        references.removeIf(this::isMatched);
        if (references.isEmpty()) {
            return;
        }
        types.forEach(type -> declareSetsOf(ContextLoader.call(type.get(), ComponentType::defaultTick)));
        control.plan().functions().forEach(this::addSetsOf);
        references.removeIf(this::isMatched);
        // An entry with overrides repeats the tick settings of its template.
        Set<String> places = new HashSet<>();
        references.removeIf(reference -> !places.add(reference.name().location() + " " + reference.name()));
        references.sort(Comparator.comparing(
                reference -> reference.name().location(),
                Comparator.comparingInt(Location::line).thenComparingInt(Location::column)));
        Set<String> known = new HashSet<>(declared);
        known.addAll(joined);
        List<String> orderingSets = known.stream()
                .filter(set -> declared.contains(set) || awaited.contains(set))
                .toList();
        // Memberships are checked first, so that a misspelt one is never suggested for another name.
        Map<SetReference, String> membershipWarnings = new IdentityHashMap<>();
        for (SetReference reference : references) {
            if (reference.joins()) {
                checkMembership(reference.name(), orderingSets, warning -> {
                    membershipWarnings.put(reference, warning);
                    known.remove(reference.name().asString());
                });
            }
        }
        for (SetReference reference : references) {
            if (reference.joins()) {
                Optional.ofNullable(membershipWarnings.get(reference)).ifPresent(warnings);
            } else if (mayCompareWith(known.size())) {
                warnings.accept(unknown(reference.name(), List.copyOf(known)));
            } else {
                warnings.accept(reference.name().location() + ": unknown set " + reference.name());
            }
        }
        references.clear();
    }

    private void addReferences(Data value, boolean joins) {
        // The value may be of any kind, since the entry of a missing component type was never checked.
        for (Data name : value.kind() == Data.Kind.LIST ? value.items() : List.of(value)) {
            if (name.kind() == Data.Kind.STRING) {
                references.add(new SetReference(name, joins));
                (joins ? joined : awaited).add(name.asString());
            }
        }
    }

    /** Whether code declares the set, or it has both members and functions that are ordered against it. */
    private boolean isMatched(SetReference reference) {
        String set = reference.name().asString();
        return declared.contains(set) || (reference.joins() ? awaited : joined).contains(set);
    }

    /** A component's sets may come from the scene itself, so they do not count as declared by code. */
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

    /** Joining a set that nothing waits for is allowed, so this warns only if the name is close to another's. */
    private void checkMembership(Data name, List<String> orderingSets, Consumer<String> warnings) {
        if (mayCompareWith(orderingSets.size())) {
            List<String> others = orderingSets.stream()
                    .filter(set -> !differOnPurpose(set, name.asString()))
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

    /** The warning, which ends in "did you mean ...?" if one of the names is close. */
    private static String unknown(Data name, List<String> names) {
        return String.valueOf(name.unknown("set", names).getMessage());
    }

    /** Whether two names differ on purpose, as wave1 and wave2, teamA and teamB, or shots and shots.fast do. */
    private static boolean differOnPurpose(String one, String other) {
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
