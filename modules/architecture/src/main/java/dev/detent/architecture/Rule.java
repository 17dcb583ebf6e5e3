package dev.detent.architecture;

import dev.detent.architecture.rules.BackendUseRule;
import dev.detent.architecture.rules.BindingInApiRule;
import dev.detent.architecture.rules.CheckedClasses;
import dev.detent.architecture.rules.ClockAndRandomRules;
import dev.detent.architecture.rules.ForbiddenUses;
import dev.detent.architecture.rules.HashOrderRule;
import dev.detent.architecture.rules.InexactMathRules;
import dev.detent.architecture.rules.InternalPackageRule;
import dev.detent.architecture.rules.ModuleTable;
import dev.detent.architecture.rules.MutableStaticRule;
import dev.detent.architecture.rules.PackageCycleRule;
import dev.detent.architecture.rules.RuleViolation;
import dev.detent.architecture.rules.ServiceProviderRule;
import dev.detent.architecture.rules.UnsavableStateRule;
import java.util.Locale;
import java.util.stream.Stream;

/** The rules that a plugin is checked against. Later versions may add more. Safe on any thread. */
public enum Rule {
    /** Code uses only the exported packages of the SDK and of the other jars in the check. */
    INTERNAL_PACKAGE(Severity.ERROR, "Use that module's exported packages; the others change without notice."),

    /** Gameplay code does not use a backend directly, nor a backend's library, such as PhysX or OpenGL. */
    BACKEND_USE(
            Severity.ERROR,
            "Go through the Physics, Rendering, DebugDraw and Input services, which work on every backend."),

    /** Nothing uses the scheduler, which belongs to the engine. */
    SCHEDULER_USE(
            Severity.ERROR,
            "Register through the context's ticks() and timers(), and pause through the TickControl service."),

    /** Every service provider can be instantiated, and is in both {@code module-info} and {@code META-INF/services}. */
    PROVIDER(
            Severity.ERROR,
            "Declare each provider alike in module-info.java and in META-INF/services, so that it loads everywhere."),

    /** Each class keeps to the studio's {@link Layers}, if there are any. */
    LAYER(Severity.ERROR, "Move the class, put an interface in the lower layer, or change the layers."),

    /** Time comes from the tick, never from the machine. */
    WALL_CLOCK(Severity.WARNING, "Take time from TickContext.deltaNanos() or TickControl.nowNanos()."),

    /** Random numbers come from a seed. */
    UNSEEDED_RANDOM(Severity.WARNING, "Use ComponentContext.random(), or seed a generator from the scene."),

    /** No static field can change, except in a class whose name ends in {@code Natives}. */
    MUTABLE_STATIC(
            Severity.WARNING,
            "Keep it in a component or in the plugin: all engines of a JVM share a static, and a reload loses it."),

    /** Nothing calls {@code ServiceLoader}, which cannot see into other plugins' layers. */
    SERVICE_LOADER(Severity.WARNING, "Ask PluginContext.providers(), which sees into every plugin's layer."),

    /** No package depends on itself through others. */
    PACKAGE_CYCLE(Severity.WARNING, "Move what both need into one of the packages, or into a third."),

    /**
     * No exported signature has a type of LWJGL, PhysX, Jolt or ode4j. In a jar that is no module, all packages count.
     */
    BINDING_IN_API(Severity.WARNING, "Stop exporting the package, or keep the binding's type out of the signature."),

    /**
     * Nothing calls a {@code Math} method whose result may vary between machines, directly or through JOML's double
     * types.
     */
    INEXACT_MATH(
            Severity.WARNING,
            "Its result may differ between JDKs and processors; use StrictMath, unless the result is only shown."),

    /**
     * Nothing calls a method of JOML's float types that uses such a {@code Math} method. Rounding to a float nearly
     * always hides the difference, so {@link PluginCheck#strict} leaves this rule a warning.
     */
    INEXACT_JOML(
            Severity.WARNING,
            "Its result may, rarely, differ between machines; use dev.detent.world.Rotations or StrictMath."),

    /**
     * Nothing iterates over a {@code HashMap}, a {@code HashSet}, or the result of {@code Map.of} or {@code Set.of}.
     */
    HASH_ORDER(
            Severity.WARNING,
            "Its order can differ from run to run; use a LinkedHashMap, a LinkedHashSet, a sorted one or a List."),

    /**
     * No field of a component, a plugin or one of their plain objects holds what a snapshot or a save would refuse. A
     * game that takes neither may keep such fields, so {@link PluginCheck#strict} leaves this rule a warning.
     */
    UNSAVABLE_STATE(
            Severity.WARNING,
            "Make the field transient if it is not state. Otherwise keep plain objects in it, and give a lambda a"
                    + " type that extends Serializable.");

    private final Severity severity;
    private final String remedy;

    Rule(Severity severity, String remedy) {
        this.severity = severity;
        this.remedy = remedy;
    }

    /** Its name in reports and on the command line, such as {@code wall-clock}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its severity in a {@link PluginCheck} that sets no other. */
    public Severity defaultSeverity() {
        return severity;
    }

    /** What to do about a violation, as a sentence. */
    public String remedy() {
        return remedy;
    }

    Stream<RuleViolation> violations(CheckedClasses checked, Layers layers) {
        return switch (this) {
            case INTERNAL_PACKAGE -> InternalPackageRule.violations(checked);
            case BACKEND_USE -> BackendUseRule.violations(checked);
            case SCHEDULER_USE ->
                checked.each(type -> ForbiddenUses.usesOf(
                        type, used -> ModuleTable.within(used.getPackageName(), "dev.detent.tick.scheduler")));
            case PROVIDER -> ServiceProviderRule.violations(checked);
            case LAYER -> checked.each(layers::violations);
            case WALL_CLOCK -> checked.each(ClockAndRandomRules::clockReadings);
            case UNSEEDED_RANDOM -> checked.each(ClockAndRandomRules::unseededRandomSources);
            case MUTABLE_STATIC -> checked.each(MutableStaticRule::violations);
            case SERVICE_LOADER ->
                checked.each(type -> ModuleTable.within(type.getPackageName(), "dev.detent.plugin.host")
                        ? Stream.empty()
                        : ForbiddenUses.usesOf(type, used -> used.getName().equals("java.util.ServiceLoader")));
            case PACKAGE_CYCLE -> PackageCycleRule.violations(checked);
            case BINDING_IN_API -> BindingInApiRule.violations(checked);
            case HASH_ORDER -> checked.each(HashOrderRule::violations);
            case UNSAVABLE_STATE -> UnsavableStateRule.violations(checked);
            case INEXACT_MATH -> InexactMathRules.ofMath(checked);
            case INEXACT_JOML -> InexactMathRules.ofJomlFloats(checked);
        };
    }
}
