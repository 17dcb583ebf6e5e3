package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes rules from functions that list a class's faults. */
public final class Faults {
    private Faults() {}

    /** A rule that the classes in scope have no faults. It holds where there are no such classes. */
    public static ArchRule rule(
            String description, Predicate<JavaClass> scope, Function<JavaClass, Stream<String>> faults) {
        ArchCondition<JavaClass> faultless = new ArchCondition<>(description) {
            @Override
            public void check(JavaClass type, ConditionEvents events) {
                if (scope.test(type)) {
                    faults.apply(type).forEach(fault -> events.add(SimpleConditionEvent.violated(type, fault)));
                }
            }
        };
        return ArchRuleDefinition.classes().should(faultless).as(description);
    }

    /** The places where a class uses one that is forbidden. */
    public static Stream<String> usesOf(JavaClass type, Predicate<JavaClass> forbidden) {
        return type.getDirectDependenciesFromSelf().stream()
                .filter(use -> {
                    JavaClass target = use.getTargetClass().getBaseComponentType();
                    return !target.isPrimitive() && forbidden.test(target);
                })
                .map(Dependency::getDescription);
    }
}
