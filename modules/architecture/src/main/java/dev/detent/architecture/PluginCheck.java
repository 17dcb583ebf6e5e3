package dev.detent.architecture;

import static java.util.Objects.requireNonNull;

import dev.detent.architecture.CheckReport.CheckedJar;
import dev.detent.architecture.rules.CheckedClasses;
import dev.detent.architecture.rules.JarContents;
import dev.detent.architecture.rules.ModuleTable;
import dev.detent.architecture.rules.RuleViolation;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Checks jars against the {@link Rule}s, as {@code detent check} does. The SDK's jars must be on the class path.
 * Immutable, and safe on any thread: each method that sets something returns a new check.
 */
public final class PluginCheck {
    private final Map<Rule, Severity> severities;
    private final Layers layers;
    private final List<Exemption> exemptions;
    private final List<Path> neighbours;

    private PluginCheck(
            Map<Rule, Severity> severities, Layers layers, List<Exemption> exemptions, List<Path> neighbours) {
        this.severities = severities;
        this.layers = layers;
        this.exemptions = exemptions;
        this.neighbours = neighbours;
    }

    /** Every rule at its default severity, with no layers. */
    public static PluginCheck standard() {
        return new PluginCheck(Map.of(), Layers.none(), List.of(), List.of());
    }

    /** Sets the severity of a rule. */
    public PluginCheck with(Rule rule, Severity severity) {
        Map<Rule, Severity> next = new HashMap<>(severities);
        next.put(rule, severity);
        return new PluginCheck(Map.copyOf(next), layers, exemptions, neighbours);
    }

    /**
     * Makes an error of every rule that is now a warning, except {@link Rule#INEXACT_JOML} and {@link
     * Rule#UNSAVABLE_STATE}.
     */
    public PluginCheck strict() {
        PluginCheck strict = this;
        for (Rule rule : Rule.values()) {
            if (severity(rule) == Severity.WARNING && rule != Rule.INEXACT_JOML && rule != Rule.UNSAVABLE_STATE) {
                strict = strict.with(rule, Severity.ERROR);
            }
        }
        return strict;
    }

    /** Sets the studio's layers. */
    public PluginCheck with(Layers studioLayers) {
        return new PluginCheck(severities, requireNonNull(studioLayers, "studioLayers"), exemptions, neighbours);
    }

    /** Exempts a class and its nested classes, or a package and its subpackages, from a rule. */
    public PluginCheck exempt(Rule rule, String classOrPackage) {
        Exemption exemption =
                new Exemption(requireNonNull(rule, "rule"), requireNonNull(classOrPackage, "classOrPackage"));
        return new PluginCheck(severities, layers, plus(exemptions, exemption), neighbours);
    }

    /** Adds a jar or folder of classes that is not checked. The checked ones may use only its exported packages. */
    public PluginCheck beside(Path jarOrFolder) {
        return new PluginCheck(
                severities, layers, exemptions, plus(neighbours, requireNonNull(jarOrFolder, "jarOrFolder")));
    }

    /**
     * Checks jars, or folders of classes. It runs none of their code, and leaves none open.
     *
     * @throws UncheckedIOException if one cannot be read in full, or has no classes
     * @throws IllegalArgumentException if none is given
     */
    public CheckReport check(Path... jarsOrFolders) {
        if (jarsOrFolders.length == 0) {
            throw new IllegalArgumentException("Name at least one jar or folder of classes to check.");
        }
        List<JarContents> checked =
                Arrays.stream(jarsOrFolders).distinct().map(JarContents::read).toList();
        List<JarContents> known = Stream.concat(
                        checked.stream(), neighbours.stream().map(JarContents::read))
                .toList();
        List<Rule> rules = Arrays.stream(Rule.values())
                .filter(rule -> severity(rule) != Severity.OFF)
                .toList();
        return new CheckReport(
                rules, checked.stream().map(jar -> check(jar, known, rules)).toList());
    }

    /** Each jar is imported alone, since two may have classes of one name. */
    private CheckedJar check(JarContents jar, List<JarContents> known, List<Rule> rules) {
        CheckedClasses checked = new CheckedClasses(
                jar.importClasses(),
                Stream.concat(Stream.of(jar), known.stream()).toList());
        List<Finding> findings = rules.stream()
                .flatMap(rule -> rule.violations(checked, layers)
                        .distinct()
                        .filter(violation ->
                                exemptions.stream().noneMatch(exemption -> exemption.covers(rule, violation)))
                        .map(violation -> new Finding(jar.path(), rule, severity(rule), violation)))
                .sorted(Comparator.comparing(Finding::className)
                        .thenComparingInt(Finding::line)
                        .thenComparing(Finding::rule)
                        .thenComparing(Finding::message))
                .toList();
        return new CheckedJar(jar.path(), jar.classNames().size(), findings);
    }

    private Severity severity(Rule rule) {
        return severities.getOrDefault(rule, rule.defaultSeverity());
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    private record Exemption(Rule rule, String scope) {
        boolean covers(Rule broken, RuleViolation violation) {
            return broken == rule
                    && ModuleTable.within(violation.className().replace('$', '.'), scope.replace('$', '.'));
        }
    }
}
