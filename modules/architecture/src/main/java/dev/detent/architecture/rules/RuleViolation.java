package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;

/**
 * One violation of a rule.
 *
 * @param line from 1, or 0 where the class file has none
 * @param what the rest of a sentence that starts with the class's name, such as "calls Math.random()"
 */
public record RuleViolation(String className, String file, int line, String what) {
    /** A violation at a line of a class. */
    public static RuleViolation at(JavaClass type, int line, String what) {
        return new RuleViolation(type.getName(), type.getSourceCodeLocation().getSourceFileName(), line, what);
    }

    /** A violation by a class as a whole. */
    public static RuleViolation in(JavaClass type, String what) {
        return at(type, SourceLineNumbers.of(type), what);
    }

    /** The file and line as a stack trace gives them, which IDEs turn into a link. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }
}
