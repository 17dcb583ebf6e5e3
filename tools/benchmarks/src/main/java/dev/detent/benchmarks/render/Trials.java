package dev.detent.benchmarks.render;

import dev.detent.benchmarks.contest.ChildJvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs each {@link Trial} in a JVM of its own, with this one's options. */
final class Trials {
    private static final int PATIENCE_MINUTES = 5;

    private final String monkeyClassPath;

    Trials(String monkeyClassPath) {
        this.monkeyClassPath = monkeyClassPath;
    }

    /** Mesa's no-op driver takes every call and draws nothing. */
    enum Driver {
        REAL,
        NO_OP
    }

    Pixels picture(Contest contest) throws IOException, InterruptedException {
        return new Pixels(run(contest, Driver.REAL, Trial.PICTURE));
    }

    Cost cost(Contest contest, Driver driver) throws IOException, InterruptedException {
        return Cost.parse(new String(run(contest, driver, Trial.COST), StandardCharsets.UTF_8));
    }

    private byte[] run(Contest contest, Driver driver, String task) throws IOException, InterruptedException {
        Path result = Files.createTempFile("detent-trial", ".out");
        Path log = Files.createTempFile("detent-trial", ".log");
        try {
            ProcessBuilder builder = new ProcessBuilder(command(contest, task, result))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().put("GALLIUM_NOOP", driver == Driver.NO_OP ? "1" : "0");
            Process process = builder.start();
            if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                process.destroyForcibly();
                throw new IllegalStateException(contest.side().title + " failed:\n" + Files.readString(log));
            }
            return Files.readAllBytes(result);
        } finally {
            Files.delete(result);
            Files.delete(log);
        }
    }

    private List<String> command(Contest contest, String task, Path result) {
        String classPath = contest.side().isMonkey() ? monkeyClassPath : System.getProperty("java.class.path");
        return ChildJvm.command(
                classPath, Trial.class, contest.side(), contest.cubes(), contest.samples(), task, result);
    }
}
