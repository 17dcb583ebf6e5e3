package dev.detent.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import dev.detent.architecture.rules.CheckedClasses;
import dev.detent.architecture.rules.ClockAndRandomRules;
import dev.detent.architecture.rules.ForbiddenUses;
import dev.detent.architecture.rules.InexactMathRules;
import dev.detent.architecture.rules.ModuleTable;
import dev.detent.architecture.rules.RuleViolation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Rules for the SDK's own modules and plugins. */
final class SdkRules {
    /** These pace runs or check, and feed nothing back into the simulated state. */
    private static final List<String> NOT_SIMULATION = List.of("launcher", "insight", "testkit", "architecture");

    private static final List<String> TIMING_ONLY = List.of(
            // It times work to choose which thread runs it, and no result depends on that choice.
            "dev.detent.tick.scheduler.workers",
            // These time work for a profiler, the statistics overlay and operators, and for nothing else.
            "dev.detent.tick.scheduler.probe",
            "dev.detent.render.statistics",
            "dev.detent.engine.monitor",
            // These decide when frames and calls start, and never what they do.
            "dev.detent.engine.pacing",
            "dev.detent.engine.verify");

    /** The outlines of colliders, and the tangents and texture coordinates of meshes. */
    private static final List<String> ONLY_DRAWN = List.of(
            "dev.detent.physics.service.ColliderOutlines",
            "dev.detent.assets.TangentGenerator",
            "dev.detent.plugin.assets.gltf.TexCoordMapping");

    private SdkRules() {}

    /** The rules of this class, and those of {@link PluginRules} that hold for every class. */
    static ArchRule all() {
        return CompositeArchRule.of(List.of(
                modulesUseOnlyWhatTheirRowAllows(),
                physicsAndRenderStayApart(),
                modulesNameNoBackend(),
                simulationIsRepeatable(),
                simulationUsesExactMath(),
                nothingDependsOnTheTimeOfDay(),
                classNamesAreUnique(),
                PluginRules.of(
                        Rule.PACKAGE_CYCLE,
                        Rule.INTERNAL_PACKAGE,
                        Rule.PROVIDER,
                        Rule.BINDING_IN_API,
                        Rule.MUTABLE_STATIC,
                        Rule.SERVICE_LOADER)));
    }

    /** Every class is in a module of the table, and uses only what that row lists and what those pass on. */
    static ArchRule modulesUseOnlyWhatTheirRowAllows() {
        return rule(
                "each module uses only what its row allows",
                type -> true,
                type -> rowOf(type)
                        .map(row -> ForbiddenUses.usesOf(
                                type, used -> !ModuleTable.mayUsePackage(row, used.getPackageName())))
                        .orElseGet(() -> Stream.of(RuleViolation.in(type, "is in no module of the table"))));
    }

    /** Physics and render, with their backends, meet only in the world, and know the scheduler only by its API. */
    static ArchRule physicsAndRenderStayApart() {
        return rule(
                "physics and render see neither each other nor the scheduler",
                type -> isIn(type, "physics") || isIn(type, "render"),
                type -> ForbiddenUses.usesOf(
                        type,
                        used -> isIn(used, "tick.scheduler")
                                || isIn(used, isIn(type, "physics") ? "render" : "physics")));
    }

    /** Nothing under {@code modules/} uses a class of a plugin or of a binding. */
    static ArchRule modulesNameNoBackend() {
        return rule(
                "nothing in modules/ names a backend or a binding",
                type -> rowOf(type).filter(row -> !row.isPlugin()).isPresent(),
                type -> ForbiddenUses.usesOf(
                        type,
                        used -> ModuleTable.isBinding(used.getPackageName())
                                || rowOf(used).filter(ModuleTable.Row::isPlugin).isPresent()));
    }

    /** Whatever can affect the simulated state reads no wall clock and no unseeded random source. */
    static ArchRule simulationIsRepeatable() {
        return rule(
                "simulation code reads no wall clock and no unseeded random source",
                type -> !TIMING_ONLY.contains(type.getPackageName())
                        && NOT_SIMULATION.stream().noneMatch(name -> isIn(type, name)),
                type -> Stream.concat(
                        ClockAndRandomRules.clockReadings(type), ClockAndRandomRules.unseededRandomSources(type)));
    }

    /** Whatever can affect the simulated state calls no method whose result may vary between machines. */
    static ArchRule simulationUsesExactMath() {
        return rule(
                "simulation code calls only methods whose results are exactly specified",
                type -> Stream.concat(NOT_SIMULATION.stream(), Stream.of("render", "window"))
                                .noneMatch(name -> isIn(type, name))
                        && ONLY_DRAWN.stream().noneMatch(name -> ModuleTable.within(type.getName(), name)),
                type -> {
                    CheckedClasses alone = new CheckedClasses(List.of(type), List.of());
                    return Stream.concat(InexactMathRules.ofMath(alone), InexactMathRules.ofJomlFloats(alone));
                });
    }

    /** Code that may measure or wait uses the monotonic clock, so that setting the system's clock changes nothing. */
    private static ArchRule nothingDependsOnTheTimeOfDay() {
        return rule("nothing depends on the time of day", type -> true, ClockAndRandomRules::timeOfDay);
    }

    /** No two top-level classes share a simple name, so that a name in a stack trace or a search has one meaning. */
    static ArchRule classNamesAreUnique() {
        return PluginRules.archRule(
                "no two top-level classes share a simple name", "Rename one after its job.", checked -> {
                    Map<String, JavaClass> byName = new HashMap<>();
                    return checked.each(type -> {
                        boolean named =
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info");
                        JavaClass other = named ? byName.putIfAbsent(type.getSimpleName(), type) : null;
                        return Stream.ofNullable(other)
                                .map(first -> RuleViolation.in(type, "has the simple name of " + first.getName()));
                    });
                });
    }

    /** The packages and classes that some rule leaves out. */
    static List<String> exemptions() {
        return Stream.concat(TIMING_ONLY.stream(), ONLY_DRAWN.stream()).toList();
    }

    private static ArchRule rule(
            String description, Predicate<JavaClass> scope, Function<JavaClass, Stream<RuleViolation>> faults) {
        return PluginRules.archRule(
                description,
                "See sdk-docs/architecture.md.",
                checked -> checked.each(type -> scope.test(type) ? faults.apply(type) : Stream.empty()));
    }

    private static boolean isIn(JavaClass type, String family) {
        return rowOf(type).filter(row -> ModuleTable.within(row.name(), family)).isPresent();
    }

    private static Optional<ModuleTable.Row> rowOf(JavaClass type) {
        return ModuleTable.ofPackage(type.getPackageName());
    }
}
