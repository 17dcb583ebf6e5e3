package dev.detent.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The OpenGL driver that a child JVM draws with. Mesa's no-op driver takes every call and draws nothing. */
public enum GlDriver {
    REAL,
    NO_OP;

    private static final int TIMEOUT_MINUTES = 5;

    /**
     * Runs a class in a JVM of its own, and returns what it has written to the file that it gets as one more argument.
     * The standard streams would not do, since drivers and engines write to them.
     */
    public byte[] run(String classPath, Class<?> main, Object... arguments) throws IOException, InterruptedException {
        Path result = Files.createTempFile("detent-benchmark", ".out");
        Path log = Files.createTempFile("detent-benchmark", ".log");
        try {
            Object[] all =
                    Stream.concat(Stream.of(arguments), Stream.of(result)).toArray();
            ProcessBuilder child = BenchmarkJvm.child(classPath, main, all);
            child.environment().put("GALLIUM_NOOP", this == NO_OP ? "1" : "0");
            Process process =
                    child.redirectErrorStream(true).redirectOutput(log.toFile()).start();
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                process.destroyForcibly();
                throw new IllegalStateException(Arrays.toString(arguments) + " failed:\n" + Files.readString(log));
            }
            return Files.readAllBytes(result);
        } finally {
            Files.delete(result);
            Files.delete(log);
        }
    }
}
