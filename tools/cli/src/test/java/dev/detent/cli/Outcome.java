package dev.detent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.launcher.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a command did, when run by the checkout's own script in a JVM of its own. */
record Outcome(int code, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("detent.root"));
    static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:+IgnoreUnrecognizedVMOptions"
            + " --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED";

    static Outcome detent(Path folder, String... words) throws IOException, InterruptedException {
        return detentWith("", folder, words);
    }

    static Outcome detentWith(String jvmOptions, Path folder, String... words)
            throws IOException, InterruptedException {
        String script = File.separatorChar == '/' ? "detent" : "detent.cmd";
        List<String> command = new ArrayList<>(List.of(ROOT.resolve(script).toString()));
        command.addAll(List.of(words));
        return of(folder, command, jvmOptions);
    }

    /** Runs a command that picocli parses in this JVM, which is much quicker. */
    static Outcome here(String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = DetentCommand.parser()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(words);
        return new Outcome(code, out.toString(), err.toString());
    }

    /** Likewise for the words after {@code run}. */
    static Outcome runHere(String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Launcher.run(List.of(words), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Likewise for the words after {@code verify}. */
    static Outcome verifyHere(List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Launcher.verify(words, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Outcome of(Path folder, List<String> command) throws IOException, InterruptedException {
        return of(folder, command, "");
    }

    private static Outcome of(Path folder, List<String> command, String jvmOptions)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("detent", ".out");
        Path err = Files.createTempFile("detent", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        // These runs are over before the optimising compiler could repay its cost.
        builder.environment().merge("MAVEN_OPTS", QUICK_JVM, (own, more) -> own + " " + more);
        builder.environment().put("GRADLE_OPTS", Gradle.JVM);
        builder.environment()
                .put("DETENT_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Duser.language=de -Duser.country=DE " + jvmOptions);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** The output of a command that must have succeeded, with no warning from the JVM. */
    String success() {
        assertThat(code).as(err).isZero();
        assertThat(err).doesNotContain("WARNING");
        return out;
    }
}
