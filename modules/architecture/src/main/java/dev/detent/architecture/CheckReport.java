package dev.detent.architecture;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** The result of a {@link PluginCheck}. Immutable, and safe on any thread. */
public final class CheckReport {
    private final List<Rule> rules;
    private final List<CheckedJar> jars;

    CheckReport(List<Rule> rules, List<CheckedJar> jars) {
        this.rules = rules;
        this.jars = jars;
    }

    /** The warnings and errors, by jar, class and line. */
    public List<Finding> findings() {
        return jars.stream().flatMap(jar -> jar.findings().stream()).toList();
    }

    /** Whether there is no error. */
    public boolean passed() {
        return jars.stream().allMatch(jar -> jar.count(Severity.ERROR) == 0);
    }

    /** Throws an {@link AssertionError} with the report's text if there is an error. */
    public void assertPassed() {
        if (!passed()) {
            throw new AssertionError("The check failed:\n" + this);
        }
    }

    /**
     * Writes JUnit XML in UTF-8: a suite for each jar, and a test for each rule that holds and for each class that
     * breaks one. A warning is a passed test with output. The stream stays open.
     */
    public void writeJUnitXml(OutputStream out) throws IOException {
        JUnitXmlReport.write(rules, jars, out);
    }

    /** For each jar, its findings and then a line that counts them. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("\n");
        for (CheckedJar jar : jars) {
            jar.findings().forEach(finding -> text.add(finding.toString()));
            text.add(jar.name() + ": " + counted(jar.count(Severity.ERROR), "error", "errors") + " and "
                    + counted(jar.count(Severity.WARNING), "warning", "warnings") + " in "
                    + counted(jar.classes(), "class", "classes"));
        }
        return text.toString();
    }

    private static String counted(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    /** What a check found in one jar or folder. */
    record CheckedJar(Path source, int classes, List<Finding> findings) {
        String name() {
            return Finding.printable(source.toString());
        }

        long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
        }
    }
}
