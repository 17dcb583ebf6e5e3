package dev.detent.architecture;

import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import dev.detent.architecture.faults.Faults;
import java.util.Arrays;

/**
 * The {@link Rule}s as ArchUnit rules, for a studio's own tests. These know no warnings: each violation fails. Narrow
 * the classes with {@code JavaClasses.that}. The SDK's jars must be on the class path. Safe on any thread.
 */
public final class PluginRules {
    private PluginRules() {}

    /** Every rule. Later versions may add more. */
    public static ArchRule all() {
        return of(Rule.values());
    }

    /** The rules that are errors by default. */
    public static ArchRule errors() {
        return of(Arrays.stream(Rule.values())
                .filter(rule -> rule.defaultSeverity() == Severity.ERROR)
                .toArray(Rule[]::new));
    }

    /** Some of the rules; at least one. */
    public static ArchRule of(Rule... rules) {
        return CompositeArchRule.of(
                Arrays.stream(rules).map(rule -> archRule(rule, Layers.none())).toList());
    }

    /** A studio's own layers. */
    public static ArchRule of(Layers layers) {
        return archRule(Rule.LAYER, layers);
    }

    private static ArchRule archRule(Rule rule, Layers layers) {
        return Faults.rule(rule.id(), rule.remedy(), subject -> rule.faults(subject, layers));
    }
}
