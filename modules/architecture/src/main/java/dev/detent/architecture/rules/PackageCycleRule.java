package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.library.cycle_detection.CycleDetector;
import com.tngtech.archunit.library.cycle_detection.Edge;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds packages that depend on themselves through others. */
public final class PackageCycleRule {
    private static final Comparator<Dependency> BY_PLACE = Comparator.<Dependency, String>comparing(
                    use -> use.getOriginClass().getName())
            .thenComparingInt(use -> RuleViolation.at(use, "").line())
            .thenComparing(Dependency::getDescription);

    private PackageCycleRule() {}

    /** A violation for each edge of each cycle, at the first use that makes that edge. */
    public static Stream<RuleViolation> violations(CheckedClasses checked) {
        Set<String> packages = checked.classes().stream()
                .map(JavaClass::getPackageName)
                .collect(Collectors.toCollection(TreeSet::new));
        Map<String, PackageEdge> edges = new TreeMap<>();
        checked.classes().stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(PackageEdge::new)
                .filter(edge ->
                        packages.contains(edge.getTarget()) && !edge.getTarget().equals(edge.getOrigin()))
                .forEach(edge -> edges.merge(edge.getOrigin() + " " + edge.getTarget(), edge, PackageEdge::earlier));
        Map<PackageEdge, RuleViolation> violations = new LinkedHashMap<>();
        CycleDetector.detectCycles(packages, edges.values()).forEach(cycle -> {
            List<PackageEdge> loop = cycle.getEdges();
            String path = loop.stream().map(PackageEdge::getOrigin).collect(Collectors.joining(" -> ")) + " -> "
                    + loop.get(0).getOrigin();
            loop.forEach(edge -> violations.putIfAbsent(edge, edge.violation(path)));
        });
        return violations.values().stream();
    }

    private record PackageEdge(Dependency use) implements Edge<String> {
        @Override
        public String getOrigin() {
            return use.getOriginClass().getPackageName();
        }

        @Override
        public String getTarget() {
            return ForbiddenUses.target(use).getPackageName();
        }

        PackageEdge earlier(PackageEdge other) {
            return BY_PLACE.compare(use, other.use) <= 0 ? this : other;
        }

        RuleViolation violation(String cycle) {
            return RuleViolation.at(
                    use, "uses " + ForbiddenUses.target(use).getName() + ", a step of the cycle " + cycle);
        }
    }
}
