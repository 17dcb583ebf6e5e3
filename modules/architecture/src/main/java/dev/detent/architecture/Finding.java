package dev.detent.architecture;

import dev.detent.architecture.rules.RuleViolation;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** One violation of a rule, with its place and its remedy. Immutable, and safe on any thread. */
public final class Finding {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private final Path source;
    private final Rule rule;
    private final Severity severity;
    private final RuleViolation violation;

    Finding(Path source, Rule rule, Severity severity, RuleViolation violation) {
        this.source = source;
        this.rule = rule;
        this.severity = severity;
        this.violation = violation;
    }

    /** The jar or folder, as it was given. */
    public Path source() {
        return source;
    }

    /** The rule that is broken. */
    public Rule rule() {
        return rule;
    }

    /** A warning or an error. */
    public Severity severity() {
        return severity;
    }

    /** The binary name of the class at fault. */
    public String className() {
        return violation.className();
    }

    /** The name of the class's source file. If the class is missing, it is the file that declares it as a provider. */
    public String file() {
        return violation.file();
    }

    /** The line number. A declaration gets that of the nearest code. It is 0 if the class file has no line numbers. */
    public int line() {
        return violation.line();
    }

    /** What is wrong, starting with the class's name. */
    public String message() {
        return violation.className() + " " + violation.what();
    }

    /** What to do about it. */
    public String remedy() {
        return rule.remedy();
    }

    /** Two lines: the place, severity, message and rule, and then the remedy. */
    @Override
    public String toString() {
        return printable(violation.place() + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message() + " ["
                        + rule.id() + "]")
                + "\n    " + remedy();
    }

    /** Escapes the control characters in a name from a jar, which could break a line, a terminal or an XML file. */
    static String printable(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
    }
}
