package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the calls and method references whose last bits may differ between JDKs or processors. */
public final class InexactMathRules {
    /** The methods whose Javadoc allows an error of some ulps. The others are exact, or correctly rounded. */
    private static final Pattern OF_MATH =
            Pattern.compile("a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|safeA(sin|cos)");

    /** JOML's methods that call one of those in every overload. A test compares these lists with its bytecode. */
    private static final Pattern OF_JOML = Pattern.compile(
            "angle(Signed)?|slerp|integrate|arcball|gaussianKernel|getRotation|getEulerAngles.*|fromAxisAngle.*"
                    + "|setAngleAxis|(rotate|rotation|setRotation)(Local|Affine)?([XYZ]+|Axis)"
                    + "|(setP|p)erspective(Fov|OffCenter|OffCenterFov)?(LH)?");

    /** JOML's methods that call one if they are given an angle, and not if they are given a quaternion. */
    private static final Pattern OF_JOML_WITH_ANGLE =
            Pattern.compile("rotation|rotate(Local|Affine|Translation|About|Around)?");

    private InexactMathRules() {}

    /** Where classes use such a method of {@code Math}, of JOML's {@code Math} or of JOML's double types. */
    public static Stream<RuleViolation> ofMath(CheckedClasses checked) {
        return uses(checked, owner -> !isOfFloats(owner));
    }

    /** Where classes use such a method of JOML's float types. */
    public static Stream<RuleViolation> ofJomlFloats(CheckedClasses checked) {
        return uses(checked, InexactMathRules::isOfFloats);
    }

    /** Whether a method's result may vary. */
    public static boolean mayVary(String owner, String name, List<JavaClass> parameters) {
        if (owner.equals("java.lang.Math") || owner.equals("org.joml.Math")) {
            return OF_MATH.matcher(name).matches();
        }
        if (!owner.startsWith("org.joml.")) {
            return false;
        }
        if (isAxisAngle(owner)) {
            return parameters.stream().anyMatch(other -> other.getName().matches("org\\.joml\\.(Matrix|Quat|Vector).*"))
                    && (name.matches("get|transform") || parameters.size() == 1);
        }
        return OF_JOML.matcher(name).matches()
                || parameters.stream().anyMatch(parameter -> isAxisAngle(parameter.getName()))
                || (OF_JOML_WITH_ANGLE.matcher(name).matches()
                        && parameters.get(0).isPrimitive());
    }

    /** A render backend's package is exempt, since it only draws, unless it has a tick function. */
    private static Stream<RuleViolation> uses(CheckedClasses checked, Predicate<String> owners) {
        Set<String> drawing = packagesWith(checked, "dev.detent.render.RenderBackend");
        drawing.removeAll(packagesWith(checked, "dev.detent.tick.TickFunction"));
        return checked.each(type -> drawing.contains(type.getPackageName()) ? Stream.empty() : uses(type, owners));
    }

    private static Set<String> packagesWith(CheckedClasses checked, String implemented) {
        return checked.classes().stream()
                .filter(type -> type.isAssignableTo(implemented))
                .map(JavaClass::getPackageName)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Stream<RuleViolation> uses(JavaClass type, Predicate<String> owners) {
        return ForbiddenUses.callsOf(type, target -> {
            String owner = target.getOwner().getName();
            return target instanceof CodeUnitAccessTarget code
                    && mayVary(owner, code.getName(), code.getRawParameterTypes())
                    && owners.test(owner);
        });
    }

    private static boolean isAxisAngle(String type) {
        return type.startsWith("org.joml.AxisAngle");
    }

    private static boolean isOfFloats(String type) {
        return type.matches("org\\.joml\\.\\w+f(c|Stack|Kt)?");
    }
}
