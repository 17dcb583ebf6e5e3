package dev.detent.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.detent.architecture.faults.Faults;
import dev.detent.architecture.faults.Signatures;
import dev.detent.architecture.faults.StaticState;
import dev.detent.architecture.faults.Unrepeatable;
import dev.detent.architecture.layout.Exports;
import dev.detent.architecture.layout.Layout;
import dev.detent.architecture.layout.Row;
import java.util.List;
import java.util.Optional;

/**
 * Rules for any plugin or game. Each holds for all the classes that it is checked on; narrow those with
 * {@code JavaClasses.that}. The SDK's jars must be on the class path of the check. Safe on any thread.
 */
public final class PluginRules {
    private PluginRules() {}

    /** All the rules of this class. Later versions may add more. */
    public static ArchRule all() {
        return CompositeArchRule.of(List.of(
                noPackageCycles(),
                onlyExportedSdkPackages(),
                noBindingInExportedSignatures(),
                noMutableStaticState(),
                noServiceLoader(),
                noWallClock(),
                noUnseededRandom()));
    }

    /** No package depends on itself through others. */
    public static ArchRule noPackageCycles() {
        return SlicesRuleDefinition.slices()
                .assignedFrom(new ByPackage())
                .should()
                .beFreeOfCycles()
                .as("packages have no cycles");
    }

    /** Only the packages that the SDK exports are used, which the class path does not enforce. */
    public static ArchRule onlyExportedSdkPackages() {
        Exports exports = new Exports();
        return Faults.rule("only exported packages of the SDK are used", type -> true, type -> {
            Optional<Row> own = Layout.ofPackage(type.getPackageName());
            // A plugin gets nothing by name that a stranger's could not.
            String trusted =
                    own.filter(row -> !row.isPlugin()).map(Row::moduleName).orElse("");
            return Faults.usesOf(type, used -> {
                Optional<Row> other = Layout.ofPackage(used.getPackageName());
                return other.isPresent() && !other.equals(own) && !exports.to(used, trusted);
            });
        });
    }

    /** No exported type shows a type of LWJGL, PhysX or ode4j. Without a descriptor, every package is exported. */
    public static ArchRule noBindingInExportedSignatures() {
        Exports exports = new Exports();
        return Faults.rule(
                "no binding's type is in an exported signature",
                type -> Signatures.isVisible(type) && exports.toAll(type),
                Signatures::leaks);
    }

    /**
     * No static field can change, so that two engines can share a JVM. Native loading is the one exception, and goes
     * in a class whose name ends in {@code Natives}.
     */
    public static ArchRule noMutableStaticState() {
        return Faults.rule(
                "there is no mutable static state outside native loading",
                type -> !type.getSimpleName().endsWith("Natives"),
                StaticState::of);
    }

    /** Providers come from the plugin's context: {@code ServiceLoader} cannot see into other plugins' layers. */
    public static ArchRule noServiceLoader() {
        return Faults.rule(
                "only the plugin host calls ServiceLoader",
                type -> !Layout.within(type.getPackageName(), "dev.detent.plugin.host"),
                type -> Faults.usesOf(type, used -> used.getName().equals("java.util.ServiceLoader")));
    }

    /** Time comes from the tick, never from the machine. */
    public static ArchRule noWallClock() {
        return Faults.rule("no wall clock is read", type -> true, Unrepeatable::clockReadings);
    }

    /** Random numbers come from a seed, such as a component's own stream. */
    public static ArchRule noUnseededRandom() {
        return Faults.rule("no unseeded random source is used", type -> true, Unrepeatable::unseededRandomSources);
    }

    private static final class ByPackage implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(type.getPackageName());
        }

        @Override
        public String getDescription() {
            return "packages";
        }
    }
}
