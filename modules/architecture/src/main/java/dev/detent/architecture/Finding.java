package dev.detent.architecture;

import dev.detent.architecture.rules.RuleViolation;
import java.nio.file.Path;
import java.util.Locale;

/** One violation of a rule, with its place and its remedy. Immutable, and safe on any thread. */
public final class Finding {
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
        return UnprintableTextEscaper.escape(violation.place() + ": "
                        + severity.name().toLowerCase(Locale.ROOT) + ": " + message() + " [" + rule.id() + "]")
                + "\n    " + remedy();
    }
}
