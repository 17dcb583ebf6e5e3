package dev.detent.cli;

import dev.detent.launcher.Launcher;
import java.util.List;

/** The entry point. {@code run} goes straight to the launcher, and so does not pay for starting picocli. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its code. */
    public static void main(String[] args) {
        List<String> words = List.of(args);
        System.exit(
                !words.isEmpty() && words.get(0).equals("run")
                        ? Launcher.run(words.subList(1, words.size()), System.out, System.err)
                        : Commands.parser(words).execute(args));
    }
}
