package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.detent.architecture.rules.InexactMathRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InexactMathTest {
    private static final List<String> OF_ONE =
            List.of("sin cos tan asin acos atan exp expm1 log log10 log1p cbrt sinh cosh tanh".split(" "));
    private static final List<String> OF_TWO = List.of("atan2", "pow", "hypot");

    /** The other types have the same methods, and are slow to import. */
    private static final Pattern SAMPLE_OF_JOML =
            Pattern.compile(".*/(Math|AxisAngle4f|Quaternionf|Vector[23]f|Matrix[34]f)\\.class");

    @TempDir
    Path folder;

    @Test
    void eachMethodThatMayVaryIsAWarningThatNamesStrictMath() throws IOException {
        String calls = Stream.concat(
                        OF_ONE.stream().map("Math.%1$s(x) + StrictMath.%1$s(x)"::formatted),
                        OF_TWO.stream().map("Math.%1$s(x, x) + StrictMath.%1$s(x, x)"::formatted))
                .collect(Collectors.joining(" + "));
        CheckReport report = PluginCheck.standard().check(PlantedSources.compile(folder, """
                package game;
                class Sums {
                    double varying(double x) {
                        return %s;
                    }
                    java.util.function.DoubleUnaryOperator reference = Math::tanh;
                    double throughJoml = org.joml.Math.sin(1f) + new org.joml.Vector3d().rotateY(1).x;
                    double exact(double x) {
                        return Math.sqrt(x) + Math.fma(x, x, x) + Math.IEEEremainder(x, x) + Math.toRadians(x)
                                + Math.floor(x) + Math.scalb(x, 2) + Math.signum(x) + org.joml.Math.invsqrt(x);
                    }
                }""".formatted(calls)));

        assertThat(report.findings()).allMatch(finding -> finding.rule() == Rule.INEXACT_MATH);
        assertThat(report.findings().stream().collect(Collectors.groupingBy(Finding::line, Collectors.counting())))
                .isEqualTo(Map.of(4, 18L, 6, 1L, 7, 2L));
        assertThat(report.toString())
                .contains("Sums.java:6: warning: game.Sums calls java.lang.Math.tanh(double) [inexact-math]")
                .contains("StrictMath");
    }

    @Test
    void aRenderBackendsPackageIsLeftAlone() throws IOException {
        Path classes = PlantedSources.compile(
                folder,
                "package paint; abstract class Painter implements dev.detent.render.RenderBackend {}",
                "package paint; class Gamma { double half = Math.pow(0.5, 2.2); }",
                "package paint.game; class Fade { double half = Math.pow(0.5, 2.2); }");

        assertThat(PluginCheck.standard().check(classes).findings())
                .map(Finding::className)
                .containsExactly("paint.game.Fade");
    }

    @Test
    void jomlsFloatMethodsAreAWarningThatOnlyItsOwnNameMakesAnError() throws IOException {
        Path classes = PlantedSources.compile(folder, """
                package game;
                import org.joml.*;
                class Turns {
                    Object turn(Quaternionfc from, Vector3f way) {
                        way.rotate(from).rotate(dev.detent.world.Rotations.aboutY(1));
                        return from.rotateY(1, new Quaternionf());
                    }
                }""");

        assertThat(PluginCheck.standard().strict().check(classes).toString())
                .startsWith("Turns.java:6: warning: game.Turns calls org.joml.Quaternionfc.rotateY(")
                .endsWith("0 errors and 1 warning in 1 class");
        assertThatThrownBy(PluginCheck.standard()
                        .with(Rule.INEXACT_JOML, Severity.ERROR)
                        .check(classes)::assertPassed)
                .hasMessageContainingAll("[inexact-joml]", "Rotations");
    }

    @Test
    void theListOfJomlsMethodsIsWhatItsBytecodeSays() {
        List<JavaCodeUnit> methods = new ClassFileImporter()
                .withImportOption(location -> location.matches(SAMPLE_OF_JOML)).importPackages("org.joml").stream()
                        .map(JavaClass::getCodeUnits)
                        .flatMap(Set::stream)
                        .toList();
        Set<String> varying = new HashSet<>();
        OF_ONE.forEach(name -> varying.add("java.lang.Math." + name + "(double)"));
        OF_TWO.forEach(name -> varying.add("java.lang.Math." + name + "(double, double)"));
        for (int before = 0; before < varying.size(); ) {
            before = varying.size();
            methods.stream()
                    // It takes a square root, unless a system property asks for approximations.
                    .filter(method -> !method.getName().equals("cosFromSin"))
                    .filter(method -> method.getCallsFromSelf().stream()
                            .anyMatch(call -> varying.contains(call.getTarget().getFullName())))
                    .forEach(method -> varying.add(method.getFullName()));
        }

        assertThat(varying).contains("org.joml.Quaternionf.rotateY(float)");
        assertThat(methods)
                .filteredOn(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                // These hand the work to a type of doubles, which is not in the sample.
                .filteredOn(method -> !method.getFullName().matches(".*\\.get\\w*\\(org\\.joml\\.\\w+d\\)"))
                .filteredOn(method -> varying.contains(method.getFullName())
                        != InexactMathRules.mayVary(
                                method.getOwner().getName(), method.getName(), method.getRawParameterTypes()))
                .map(JavaCodeUnit::getFullName)
                .isEmpty();
    }
}
