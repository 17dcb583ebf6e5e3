package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Wine prefix of its own, with a JDK for Windows. Closing it ends every program in it. */
final class Wine implements AutoCloseable {
    private static final String JDK_VARIABLE = "DETENT_WINDOWS_JDK";

    /** The code page of the locale that Wine is given, in which Java writes to a redirected stream. */
    private static final Charset ANSI = Charset.forName("windows-1252");

    private final Path home;
    private final Path folder;

    /** Keeps its files in {@code home}, and runs commands in {@code folder}. */
    Wine(Path home, Path folder) throws IOException, InterruptedException {
        this.home = home;
        this.folder = folder;
        Files.createDirectories(home.resolve("prefix"));
        // A server that stays saves each command the start of Wine's services. It ends by itself if this JVM is killed.
        start(Map.of(), List.of("wineserver", "-p60")).outcome().success();
        // The first command fills the prefix, and says so on standard error.
        cmd("exit").success();
    }

    /** Skips the test if anything is missing. */
    static void assumeInstalled() {
        for (String program : List.of("wine", "wineserver", "script")) {
            assumeTrue(
                    Stream.of(System.getenv("PATH").split(File.pathSeparator))
                            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
                    program + " is not on the PATH; apt install wine wine64 bsdutils");
        }
        assumeTrue(
                Files.isRegularFile(jdk().resolve("bin/java.exe")),
                JDK_VARIABLE + " does not name the folder of a JDK 17 for Windows");
    }

    static Path jdk() {
        return Path.of(System.getenv().getOrDefault(JDK_VARIABLE, "")).toAbsolutePath();
    }

    /** A file as Windows programs see it. */
    static String pathOf(Path file) {
        return "Z:" + file.toString().replace('/', '\\');
    }

    /** Runs a command of cmd.exe to its end. */
    Outcome cmd(String... words) throws IOException, InterruptedException {
        return cmdWith(Map.of(), words).outcome();
    }

    /** Starts a command of cmd.exe. */
    Started cmdWith(Map<String, String> environment, String... words) throws IOException {
        return start(environment, command(words));
    }

    /** Runs a command of cmd.exe in a console, and returns all that was drawn there. */
    String inConsole(String... words) throws IOException, InterruptedException {
        String line = command(words).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        return start(
                        Map.of("SHELL", "/bin/sh"),
                        List.of("script", "-qec", "stty cols 100 rows 50; " + line, "/dev/null"))
                .outcome()
                .success();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        start(Map.of(), List.of("wineserver", "-k")).outcome();
        start(Map.of(), List.of("wineserver", "-w")).outcome();
        Maven.unlinkBelow(home.resolve("prefix"));
    }

    /** The first word must have no space: cmd.exe strips the quotes from a line that starts with one. */
    private static List<String> command(String... words) {
        List<String> command = new ArrayList<>(List.of("wine", "cmd", "/c"));
        command.addAll(List.of(words));
        return command;
    }

    private Started start(Map<String, String> more, List<String> command) throws IOException {
        Path out = Files.createTempFile(home, "wine", ".out");
        Path err = Files.createTempFile(home, "wine", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(List.of("PATH"));
        environment.putAll(Map.of(
                "HOME", home.toString(),
                "LC_ALL", "C.UTF-8",
                "WINEPREFIX", home.resolve("prefix").toString(),
                "WINEDEBUG", "-all",
                "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=",
                "JAVA_HOME", pathOf(jdk()),
                "DETENT_JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
        environment.putAll(more);
        return new Started(builder.start(), out, err);
    }

    /** A command that may still be running. */
    record Started(Process process, Path out, Path err) {
        private static final long PATIENCE_MINUTES = 5;

        /** Waits for a text on standard error. */
        void await(String text) throws IOException, InterruptedException {
            long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
            while (!read(err).contains(text)) {
                if (process.waitFor(50, TimeUnit.MILLISECONDS) || System.nanoTime() > end) {
                    assertThat(read(err)).contains(text);
                }
            }
        }

        Outcome outcome() throws IOException, InterruptedException {
            try {
                assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                        .as("the command ends: %s", read(err))
                        .isTrue();
                return new Outcome(process.exitValue(), read(out), read(err));
            } finally {
                process.destroyForcibly();
            }
        }

        private static String read(Path file) throws IOException {
            return new String(Files.readAllBytes(file), ANSI);
        }
    }
}
