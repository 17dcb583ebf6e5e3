package dev.detent.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.AbstractClassesTransformer;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.detent.architecture.rules.CheckedClasses;
import dev.detent.architecture.rules.RuleViolation;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The {@link Rule}s as ArchUnit rules, for a studio's own tests. They have no warning level: every violation fails the
 * test. Narrow the classes with {@code JavaClasses.that}. The SDK's jars must be on the class path. Safe on any thread.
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
        return archRule(rule.id(), rule.remedy(), checked -> rule.violations(checked, layers));
    }

    /** A rule that fails once for each violation, with the class, the line and the remedy. */
    static ArchRule archRule(
            String description, String remedy, Function<CheckedClasses, Stream<RuleViolation>> violations) {
        ArchCondition<JavaClasses> condition = new ArchCondition<>(description) {
            @Override
            public void check(JavaClasses classes, ConditionEvents events) {
                violations
                        .apply(new CheckedClasses(classes, List.of()))
                        .distinct()
                        .forEach(violation -> events.add(SimpleConditionEvent.violated(
                                violation,
                                "Class <" + violation.className() + "> " + violation.what() + " in ("
                                        + violation.place() + "). " + remedy)));
            }
        };
        return ArchRuleDefinition.all(new AllClassesAtOnce()).should(condition).as(description);
    }

    /** Hands over all classes at once, and nothing if there are none, so that ArchUnit refuses an empty import. */
    private static final class AllClassesAtOnce extends AbstractClassesTransformer<JavaClasses> {
        AllClassesAtOnce() {
            super("classes");
        }

        @Override
        public Iterable<JavaClasses> doTransform(JavaClasses classes) {
            return classes.isEmpty() ? List.of() : List.of(classes);
        }
    }
}
