package dev.detent.cli;

import dev.detent.launcher.Launcher;
import java.io.PrintStream;
import java.util.List;

/** The entry point. {@code run} and {@code inspect} go to the launcher, which parses its own flags. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its code. */
    public static void main(String[] args) {
        List<String> words = List.of(args);
        System.exit(
                switch (words.isEmpty() ? "" : words.get(0)) {
                    case "run" -> Launcher.run(words.subList(1, words.size()), System.out, System.err);
                    case "inspect" -> inspect(words.subList(1, words.size()));
                    default -> DetentCommand.parser().execute(args);
                });
    }

    /** What plugins print goes to standard error, so that standard output is the plan and nothing else. */
    private static int inspect(List<String> words) {
        PrintStream plan = System.out;
        System.setOut(System.err);
        return Launcher.inspect(words, plan, System.err);
    }
}
