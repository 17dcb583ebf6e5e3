package dev.detent.launcher.command;

import dev.detent.engine.verify.FreshProcessLoad;
import dev.detent.launcher.flags.LauncherCommand;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The fresh process of {@code verify}. Its arguments are a folder, and then the command line of {@code verify}. */
final class VerifyLoadMain {
    /** These would open the same port or file a second time, or name the wrong main class. */
    private static final Pattern NOT_PASSED_ON =
            Pattern.compile("-(agentlib|agentpath|javaagent|Xrun|Xlog|XX:StartFlightRecording"
                    + "|Dcom\\.sun\\.management|Djdk\\.module\\.main).*");

    /** The JVM's options include what these hold. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final String FAILURE = "failure.txt";

    private VerifyLoadMain() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        try {
            ParsedFlags flags =
                    new ParsedFlags(LauncherCommand.VERIFY, List.of(args).subList(1, args.length));
            PrintStream unread = System.out;
            RunConsole console = new RunConsole(unread, unread, Optional.empty(), null);
            FreshProcessLoad.follow(
                    folder,
                    recording -> new EngineFromFlags(
                                    flags, console, Optional.of(recording), flags.all(LauncherFlag.PLUGINS))
                            .builder);
        } catch (RuntimeException | Error e) {
            String reason = e.getMessage() == null ? e.toString() : e.getMessage();
            Files.write(
                    folder.resolve(FAILURE),
                    reason.replace(folder + folder.getFileSystem().getSeparator(), "")
                            .getBytes(StandardCharsets.UTF_8));
        }
        // A plugin may have left a thread running.
        System.exit(0);
    }

    /** Runs this class in a JVM like this one, and returns how that failed, if it did. */
    static String start(Path folder, List<String> words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !NOT_PASSED_ON.matcher(option).matches())
                .forEach(command::add);
        String classPath = System.getProperty("java.class.path", "");
        if (!classPath.isEmpty()) {
            command.addAll(List.of("--class-path", classPath));
        }
        Module module = VerifyLoadMain.class.getModule();
        String main = VerifyLoadMain.class.getName();
        command.addAll(module.isNamed() ? List.of("--module", module.getName() + "/" + main) : List.of(main));
        command.add(folder.toString());
        command.addAll(words);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        Process process = builder.start();
        Thread stop = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stop);
        try {
            int code = process.waitFor();
            Path failure = folder.resolve(FAILURE);
            return Files.exists(failure) ? Files.readString(failure) : "the JVM ends with the exit code " + code;
        } finally {
            process.destroyForcibly();
            Runtime.getRuntime().removeShutdownHook(stop);
        }
    }
}
