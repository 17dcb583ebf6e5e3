package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A command of the checkout's script, while it runs. */
final class Running implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path out;
    private final Path err;
    private final Process process;

    Running(Path folder, Map<String, String> environment, String words) throws IOException {
        out = Files.createTempFile(folder, "detent", ".out");
        err = Files.createTempFile(folder, "detent", ".err");
        List<String> command =
                new ArrayList<>(List.of(Outcome.ROOT.resolve("detent").toString()));
        command.addAll(List.of(words.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        builder.environment().merge("DETENT_JAVA_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        process = builder.start();
    }

    /** Waits for something to come true; fails if the command ends first, or skips if it ends for want of a driver. */
    void await(String what, BooleanSupplier isTrue) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!isTrue.getAsBoolean()) {
            if (process.waitFor(10, TimeUnit.MILLISECONDS) || System.nanoTime() - start > PATIENCE.toNanos()) {
                String errors = Files.readString(err);
                assumeTrue(!errors.contains("apt install"), errors);
                throw new AssertionError("Never saw " + what + ". " + errors);
            }
        }
    }

    /** Holds the whole process still for a while, as a busy machine would. */
    void stall(long millis) throws IOException, InterruptedException {
        String script = "kill -STOP %1$d && sleep %2$s; kill -CONT %1$d".formatted(process.pid(), millis / 1000.0);
        assertThat(new ProcessBuilder("sh", "-c", script).start().waitFor()).isZero();
    }

    /** Sends SIGTERM. */
    Outcome terminate() throws IOException, InterruptedException {
        process.destroy();
        return outcome();
    }

    /** Sends SIGKILL, to the programs that it has started too. */
    void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    Outcome outcome() throws IOException, InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the command ends")
                .isTrue();
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
