package dev.detent.architecture;

import java.nio.file.Path;
import java.util.List;

/** What a check found in one jar or folder. */
record CheckedJar(Path source, int classes, List<Finding> findings) {
    String name() {
        return UnprintableTextEscaper.escape(source.toString());
    }

    long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
