package dev.detent.benchmarks.physics;

import dev.detent.benchmarks.harness.ChildJvmCommand;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * A side in a JVM of its own, which runs frames when it is told to. The sides can then take turns many times a second,
 * so that a slow spell of the machine hits them alike.
 */
public final class PhysicsBenchmarkProcess implements AutoCloseable {
    private static final String REPLY = "reply ";

    private final Process process;
    private final BufferedReader replies;
    private final PrintStream orders;
    private double meanHeight;

    PhysicsBenchmarkProcess(PhysicsBenchmarkSide side, BoxPileScene pit, long gameplayNanos) throws IOException {
        process = java(PhysicsBenchmarkProcess.class, side.name(), pit.boxes(), gameplayNanos)
                .start();
        replies = process.inputReader(StandardCharsets.UTF_8);
        orders = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Reads a number of frames from each line, and answers with their time and the pile's height. */
    public static void main(String[] arguments) throws IOException {
        BoxPileSimulation pile = PhysicsBenchmarkSide.valueOf(arguments[0])
                .create(new BoxPileScene(Integer.parseInt(arguments[1])), Long.parseLong(arguments[2]));
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            int frames = Integer.parseInt(line);
            // An untimed frame refills the processor caches, which the other sides have used since.
            pile.frame();
            long start = System.nanoTime();
            for (int frame = 0; frame < frames; frame++) {
                pile.frame();
            }
            long nanos = System.nanoTime() - start;
            System.out.println(REPLY + nanos + " " + pile.meanHeight());
        }
    }

    /** A command for another JVM with this one's options. */
    static ProcessBuilder java(Class<?> main, Object... arguments) {
        return new ProcessBuilder(ChildJvmCommand.command(System.getProperty("java.class.path"), main, arguments))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** Runs some frames, and returns their mean time in milliseconds. */
    double time(int frames) throws IOException {
        orders.println(frames);
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.startsWith(REPLY)) {
                String[] words = line.split(" ", -1);
                meanHeight = Double.parseDouble(words[2]);
                return Long.parseLong(words[1]) / 1e6 / frames;
            }
        }
        throw new IOException("A side ended early.");
    }

    double meanHeight() {
        return meanHeight;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
