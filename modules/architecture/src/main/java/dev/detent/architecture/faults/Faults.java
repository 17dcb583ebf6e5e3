package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.AbstractClassesTransformer;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.detent.architecture.archive.Archives;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes ArchUnit rules from functions that list faults. */
public final class Faults {
    private Faults() {}

    /** A rule that fails once for each fault, with the class, the line and the remedy. */
    public static ArchRule rule(String description, String remedy, Function<Subject, Stream<Fault>> faults) {
        ArchCondition<JavaClasses> faultless = new ArchCondition<>(description) {
            @Override
            public void check(JavaClasses classes, ConditionEvents events) {
                faults.apply(new Subject(classes, new Archives(List.of())))
                        .distinct()
                        .forEach(fault -> events.add(SimpleConditionEvent.violated(
                                fault,
                                "Class <" + fault.className() + "> " + fault.what() + " in (" + fault.place() + "). "
                                        + remedy)));
            }
        };
        return ArchRuleDefinition.all(new Together()).should(faultless).as(description);
    }

    /** The places where a class uses one that is forbidden. */
    public static Stream<Fault> usesOf(JavaClass type, Predicate<JavaClass> forbidden) {
        return explainedUses(type, used -> forbidden.test(used) ? Optional.of("") : Optional.empty());
    }

    /** The places where a class uses one that there is an objection to, which then follows that one's name. */
    public static Stream<Fault> explainedUses(JavaClass type, Function<JavaClass, Optional<String>> objection) {
        Map<JavaClass, Optional<String>> verdicts = new HashMap<>();
        List<Fault> faults = new ArrayList<>();
        for (Dependency use : type.getDirectDependenciesFromSelf()) {
            JavaClass used = target(use);
            if (!used.isPrimitive()) {
                verdicts.computeIfAbsent(used, objection)
                        .ifPresent(why -> faults.add(Fault.at(type, Lines.of(use), "uses " + used.getName() + why)));
            }
        }
        return faults.stream();
    }

    static JavaClass target(Dependency use) {
        return use.getTargetClass().getBaseComponentType();
    }

    /** Hands over all classes at once, and nothing if there are none, so that ArchUnit refuses an empty import. */
    private static final class Together extends AbstractClassesTransformer<JavaClasses> {
        Together() {
            super("classes");
        }

        @Override
        public Iterable<JavaClasses> doTransform(JavaClasses classes) {
            return classes.isEmpty() ? List.of() : List.of(classes);
        }
    }
}
