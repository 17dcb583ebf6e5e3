package dev.detent.launcher.command;

import dev.detent.engine.verify.RunVariant;
import java.util.Optional;

/**
 * Writes the result of {@code verify} as JUnit XML, with a test case for each variant. A linked runtime has no XML
 * module.
 */
final class VerifyJunitXml {
    private final VerifyReport report;
    private final StringBuilder cases = new StringBuilder();
    private int tests;
    private int failures;
    private int skipped;

    private VerifyJunitXml(VerifyReport report) {
        this.report = report;
    }

    static String of(VerifyReport report) {
        return new VerifyJunitXml(report).write();
    }

    private String write() {
        addCase("the first run", report.result().failure().map(failure -> String.valueOf(failure.getMessage())));
        for (RunVariant variant : report.variants()) {
            Optional<String> difference = report.result().differences().stream()
                    .filter(found -> found.variant().equals(variant))
                    .findFirst()
                    .map(report::describe);
            if (difference.isPresent() || report.result().agreeing().contains(variant)) {
                addCase(report.nameOf(variant), difference);
            } else {
                skipped++;
                String reason = report.result()
                        .skipped()
                        .getOrDefault(variant, "Mend the difference that another case reports.");
                append(report.nameOf(variant), "<skipped message=\"" + escape(reason) + "\"/>");
            }
        }
        if (report.checksRecording() && report.result().differences().isEmpty()) {
            addCase("the recording", report.mismatch().map(report::describe));
        }
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"detent verify " + escape(report.scene())
                + "\" tests=\"" + tests + "\" failures=\"" + failures + "\" errors=\"0\" skipped=\"" + skipped + "\">\n"
                + cases + "</testsuite>\n";
    }

    private void addCase(String name, Optional<String> failure) {
        failures += failure.isPresent() ? 1 : 0;
        append(
                name,
                failure.map(text -> "<failure message=\""
                                + escape(text.lines().findFirst().orElse("")) + "\">" + escape(text) + "</failure>")
                        .orElse(""));
    }

    private void append(String name, String content) {
        tests++;
        cases.append("  <testcase classname=\"" + escape(report.scene()) + "\" name=\"" + escape(name) + "\">" + content
                + "</testcase>\n");
    }

    /** XML cannot hold most control characters in any form. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n]]", "?");
    }
}
