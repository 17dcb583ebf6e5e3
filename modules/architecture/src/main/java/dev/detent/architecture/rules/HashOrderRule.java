package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds iteration over a hash set or map, whose order can differ from run to run. ArchUnit does not say which object a
 * call is made on, so the rule goes by what else the line uses, and keeps quiet if that could be an ordered collection.
 */
public final class HashOrderRule {
    private static final Pattern HASH_CLASS =
            Pattern.compile("java\\.util\\.(HashSet|Hashtable|(Identity|Weak|concurrent\\.Concurrent)?HashMap)");

    private static final Pattern HASH_FACTORY = Pattern.compile(
            "java\\.util\\.((Set|Map)\\.(of|ofEntries|copyOf)|concurrent\\.ConcurrentHashMap\\.newKeySet)\\(.*");

    /** These keep the order of what they are made from. */
    private static final Pattern VIEW = Pattern.compile("keySet|values|entrySet|newSetFromMap|unmodifiable(Set|Map)");

    private static final Pattern ITERATION = Pattern.compile("iterator|forEach|stream|parallelStream|toArray");

    private HashOrderRule() {}

    /** Where a class iterates over a hash set or map. */
    public static Stream<RuleViolation> violations(JavaClass type) {
        return type.getCodeUnits().stream()
                .flatMap(code -> code.getMethodCallsFromSelf().stream())
                .filter(call -> ITERATION.matcher(call.getName()).matches() && iteratesInHashOrder(call))
                .map(call -> RuleViolation.at(type, call.getLineNumber(), "iterates over a hash set or map"))
                .distinct();
    }

    private static boolean iteratesInHashOrder(JavaCall<?> iteration) {
        JavaCodeUnit code = iteration.getOrigin();
        List<JavaAccess<?>> line = code.getAccessesFromSelf().stream()
                .filter(access -> access.getLineNumber() == iteration.getLineNumber()
                        && access.isDeclaredInLambda() == iteration.isDeclaredInLambda())
                .toList();
        JavaClass owner = iteration.getTargetOwner();
        boolean overValues = owner.isEquivalentTo(Collection.class)
                && line.stream()
                        .anyMatch(access -> access.getName().equals("values") && isSetOrMap(access.getTargetOwner()));
        if (isHashClass(owner) || !(overValues || owner.isEquivalentTo(Set.class) || owner.isEquivalentTo(Map.class))) {
            return isHashClass(owner);
        }
        List<JavaAccess<?>> sources = sourcesAmong(line);
        if (sources.isEmpty() && code.getRawParameterTypes().stream().noneMatch(HashOrderRule::isSetOrMap)) {
            // It is a local variable, which may hold anything that the method has got so far.
            sources = sourcesAmong(code.getAccessesFromSelf().stream()
                    .filter(access -> access.getLineNumber() < iteration.getLineNumber())
                    .toList());
        }
        return areAllInHashOrder(sources);
    }

    /** The reads of fields, and the calls, that give a set or a map. */
    private static List<JavaAccess<?>> sourcesAmong(List<JavaAccess<?>> accesses) {
        return accesses.stream()
                .filter(access -> access instanceof JavaFieldAccess field
                        ? field.getAccessType() == JavaFieldAccess.AccessType.GET
                                && isSetOrMap(field.getTarget().getRawType())
                        : access instanceof JavaCall<?> call && makesSetOrMap(call))
                .toList();
    }

    private static boolean makesSetOrMap(JavaCall<?> call) {
        return call.getName().equals("<init>")
                ? isSetOrMap(call.getTargetOwner())
                : isSetOrMap(call.getTarget().getRawReturnType())
                        && !VIEW.matcher(call.getName()).matches()
                        // An empty collection has no order.
                        && !call.getTarget().getFullName().endsWith(".of()");
    }

    private static boolean givesHashOrder(JavaAccess<?> source) {
        if (source instanceof JavaFieldAccess read) {
            return read.getTarget()
                    .resolveMember()
                    .filter(HashOrderRule::holdsHashOrder)
                    .isPresent();
        }
        return source.getName().equals("<init>")
                ? isHashClass(source.getTargetOwner())
                : HASH_FACTORY.matcher(source.getTarget().getFullName()).matches();
    }

    private static boolean holdsHashOrder(JavaField field) {
        return areAllInHashOrder(field.getAccessesToSelf().stream()
                .filter(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET)
                .flatMap(assignment -> assignment.getOrigin().getAccessesFromSelf().stream()
                        .filter(access -> access.getLineNumber() == assignment.getLineNumber()))
                .filter(access -> access instanceof JavaCall<?> call && makesSetOrMap(call))
                .toList());
    }

    private static boolean areAllInHashOrder(List<JavaAccess<?>> sources) {
        return !sources.isEmpty() && sources.stream().allMatch(HashOrderRule::givesHashOrder);
    }

    private static boolean isHashClass(JavaClass type) {
        return HASH_CLASS.matcher(type.getName()).matches();
    }

    private static boolean isSetOrMap(JavaClass type) {
        return type.isAssignableTo(Set.class) || type.isAssignableTo(Map.class);
    }
}
