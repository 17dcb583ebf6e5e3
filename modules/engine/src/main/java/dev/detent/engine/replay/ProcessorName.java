package dev.detent.engine.replay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Names this machine's processor, on which PhysX's results depend. Java has no call for it. */
final class ProcessorName {
    private static final String UNKNOWN = "unknown";

    private ProcessorName() {}

    static String find() {
        String onWindows = System.getenv("PROCESSOR_IDENTIFIER");
        if (onWindows != null) {
            return onWindows;
        }
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), StandardCharsets.ISO_8859_1)) {
            return lines.filter(line -> line.startsWith("model name") || line.startsWith("CPU part"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(UNKNOWN);
        } catch (IOException | UncheckedIOException notLinux) {
            return UNKNOWN;
        }
    }
}
