package dev.detent.cli;

import dev.detent.launcher.Launcher;
import java.io.PrintStream;
import java.util.List;

/** The entry point. {@code run}, {@code inspect} and {@code verify} go to the launcher, which parses its own flags. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its code. */
    public static void main(String[] args) {
        List<String> words = List.of(args);
        System.exit(
                switch (words.isEmpty() ? "" : words.get(0)) {
                    case "run" -> Launcher.run(words.subList(1, words.size()), System.out, System.err);
                    case "inspect" ->
                        Launcher.inspect(words.subList(1, words.size()), takeStandardOutput(), System.err);
                    case "verify" -> Launcher.verify(words.subList(1, words.size()), takeStandardOutput(), System.err);
                    default -> DetentCommand.parser().execute(args);
                });
    }

    /**
     * From now on what plugins print goes to standard error, so that standard output is the result and nothing else.
     */
    private static PrintStream takeStandardOutput() {
        PrintStream result = System.out;
        System.setOut(System.err);
        return result;
    }
}
