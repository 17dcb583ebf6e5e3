package dev.detent.cli.link.image;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Runs a JDK command, such as jlink or java, as a child process that ignores the JVM options in the environment. */
final class JdkProcess {
    static final String STOPPED_MESSAGE = "The link was stopped, and has written nothing.";
    static final int TIMED_OUT = Integer.MIN_VALUE;

    private static final int SIGINT_EXIT = 130;
    private static final int SHOWN_LINES = 12;

    private JdkProcess() {}

    /** Runs a command in a folder, and throws with the end of its output if it fails. */
    static void run(String what, Path folder, List<String> command) throws IOException {
        int code = tryRun(folder, command);
        if (code != 0) {
            throw new IOException(what + " failed with exit code " + code + ":\n  " + lastLines(folder));
        }
    }

    /** The last lines that the latest command in a folder printed, without stack traces. */
    static String lastLines(Path folder) throws IOException {
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        List<String> lines = new String(Files.readAllBytes(log(folder)), charset)
                .lines()
                .filter(line -> !line.startsWith("\t"))
                .toList();
        return String.join("\n  ", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()));
    }

    /** Runs a command and returns its exit code. An interrupt kills it, so that its folder can be deleted. */
    static int tryRun(Path folder, List<String> command) throws IOException {
        return tryRun(folder, command, Duration.ofSeconds(Long.MAX_VALUE));
    }

    /** The same, but kills the command after a time limit, and then returns {@link #TIMED_OUT}. */
    static int tryRun(Path folder, List<String> command, Duration limit) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(folder).toFile());
        builder.environment()
                .keySet()
                .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH"));
        Process process = builder.start();
        process.getOutputStream().close();
        try {
            if (!process.waitFor(limit.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly().onExit().join();
                return TIMED_OUT;
            }
            int code = process.exitValue();
            if (code == SIGINT_EXIT) {
                throw new IOException(STOPPED_MESSAGE);
            }
            return code;
        } catch (InterruptedException e) {
            process.destroyForcibly().onExit().join();
            Thread.currentThread().interrupt();
            throw new IOException(STOPPED_MESSAGE, e);
        }
    }

    private static Path log(Path folder) {
        return folder.resolve("output.log");
    }
}
