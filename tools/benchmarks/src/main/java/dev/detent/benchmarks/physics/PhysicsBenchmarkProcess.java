package dev.detent.benchmarks.physics;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.tick.TickGroup;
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
    private final PrintStream requests;
    private double meanHeight;

    enum Side {
        DETENT("Detent, no worker"),
        DETENT_WITH_WORKER("Detent, one worker"),
        BARE("Bare physx-jni"),
        JOLT("Detent on jolt"),
        BARE_JOLT("Bare jolt-jni"),
        MINIE("Minie"),
        GAMEPLAY_BEFORE("Gameplay in PRE_PHYSICS"),
        GAMEPLAY_DURING("Gameplay in DURING_PHYSICS");

        final String title;

        Side(String title) {
            this.title = title;
        }
    }

    PhysicsBenchmarkProcess(Side side, BoxPileScene pit, long gameplayNanos) throws IOException {
        String classPath = System.getProperty("java.class.path");
        process = BenchmarkJvm.child(classPath, PhysicsBenchmarkProcess.class, side, pit.boxes(), gameplayNanos)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        replies = process.inputReader(StandardCharsets.UTF_8);
        requests = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Reads a number of frames from each line, and answers with their time and the pile's height. */
    public static void main(String[] arguments) throws IOException {
        BoxPileScene pit = new BoxPileScene(Integer.parseInt(arguments[1]));
        long gameplayNanos = Long.parseLong(arguments[2]);
        BoxPileSimulation pile = switch (Side.valueOf(arguments[0])) {
            case DETENT -> new DetentBoxPile(pit, "physx", 0, TickGroup.PRE_PHYSICS, 0);
            case DETENT_WITH_WORKER -> new DetentBoxPile(pit, "physx", 1, TickGroup.PRE_PHYSICS, 0);
            case BARE -> new BarePhysxBoxPile(pit);
            case JOLT -> new DetentBoxPile(pit, "jolt", 0, TickGroup.PRE_PHYSICS, 0);
            case BARE_JOLT -> new BareJoltBoxPile(pit);
            case MINIE -> new MinieBoxPile(pit);
            case GAMEPLAY_BEFORE -> new DetentBoxPile(pit, "physx", 1, TickGroup.PRE_PHYSICS, gameplayNanos);
            case GAMEPLAY_DURING -> new DetentBoxPile(pit, "physx", 1, TickGroup.DURING_PHYSICS, gameplayNanos);
        };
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

    /** Runs some frames, and returns their mean time in milliseconds. */
    double time(int frames) throws IOException {
        requests.println(frames);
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
