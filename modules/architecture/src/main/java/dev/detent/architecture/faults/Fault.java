package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;

/**
 * One violation of a rule.
 *
 * @param line from 1, or 0 where the class file has none
 * @param what a sentence without its subject, which is the class
 */
public record Fault(String className, String file, int line, String what) {
    /** A fault at a line of a class. */
    public static Fault at(JavaClass type, int line, String what) {
        return new Fault(type.getName(), type.getSourceCodeLocation().getSourceFileName(), line, what);
    }

    /** A fault of a class as a whole. */
    public static Fault in(JavaClass type, String what) {
        return at(type, Lines.of(type), what);
    }

    /** The place as a stack trace gives it, which IDEs make a link. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }
}
