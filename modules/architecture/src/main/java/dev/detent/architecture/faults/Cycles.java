package dev.detent.architecture.faults;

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
public final class Cycles {
    private static final Comparator<Dependency> BY_PLACE = Comparator.<Dependency, String>comparing(
                    use -> use.getOriginClass().getName())
            .thenComparingInt(Lines::of)
            .thenComparing(Dependency::getDescription);

    private Cycles() {}

    /** A violation for each edge of each cycle, at the first use that makes that edge. */
    public static Stream<Fault> between(Subject subject) {
        Set<String> packages = subject.classes().stream()
                .map(JavaClass::getPackageName)
                .collect(Collectors.toCollection(TreeSet::new));
        Map<String, Step> steps = new TreeMap<>();
        subject.classes().stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(Step::new)
                .filter(step ->
                        packages.contains(step.getTarget()) && !step.getTarget().equals(step.getOrigin()))
                .forEach(step -> steps.merge(step.getOrigin() + " " + step.getTarget(), step, Step::earlier));
        Map<Step, Fault> faults = new LinkedHashMap<>();
        CycleDetector.detectCycles(packages, steps.values()).forEach(cycle -> {
            List<Step> round = cycle.getEdges();
            String path = round.stream().map(Step::getOrigin).collect(Collectors.joining(" -> ")) + " -> "
                    + round.get(0).getOrigin();
            round.forEach(step -> faults.putIfAbsent(step, step.fault(path)));
        });
        return faults.values().stream();
    }

    private record Step(Dependency use) implements Edge<String> {
        @Override
        public String getOrigin() {
            return use.getOriginClass().getPackageName();
        }

        @Override
        public String getTarget() {
            return Faults.target(use).getPackageName();
        }

        Step earlier(Step other) {
            return BY_PLACE.compare(use, other.use) <= 0 ? this : other;
        }

        Fault fault(String cycle) {
            return Fault.at(
                    use.getOriginClass(),
                    Lines.of(use),
                    "uses " + Faults.target(use).getName() + ", a step of the cycle " + cycle);
        }
    }
}
