package dev.detent.benchmarks.animation;

import dev.detent.benchmarks.harness.FrameCost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The sides of the animation benchmark. Each runs in a JVM of its own, whose main class this is. */
public enum CrowdSide {
    DETENT("Detent"),
    DETENT_ONE_THREAD("Detent, with no workers"),
    DETENT_SERVER("Detent as a server, a socket each"),
    JME("jMonkeyEngine, hardware skinning");

    /** The tasks of a child JVM. */
    static final String COST = "cost";

    static final String POSES = "poses";

    /** Before any checked character loops, since jMonkeyEngine then drops the rest of the frame's time. */
    private static final int FRAMES_BEFORE_POSES = 2;

    private static final int SAMPLES = 4;

    final String title;

    CrowdSide(String title) {
        this.title = title;
    }

    /** Takes {@code SIDE MODEL CHARACTERS cost|poses FILE}, and writes the result to the file. */
    public static void main(String[] arguments) throws IOException {
        CrowdSide side = valueOf(arguments[0]);
        CrowdScene scene = new CrowdScene(Path.of(arguments[1]), Integer.parseInt(arguments[2]));
        List<byte[]> results = new ArrayList<>();
        if (arguments[3].equals(COST)) {
            side.run(scene, SAMPLES, crowd -> {
                results.add(FrameCost.afterWarmUp(crowd::frame).encoded());
                crowd.checkedFrame();
            });
        } else {
            // The engines blend edges differently, so only outlines without anti-aliasing can be compared.
            side.run(scene, 1, crowd -> {
                IntStream.range(0, FRAMES_BEFORE_POSES).forEach(frame -> crowd.checkedFrame());
                results.add(CrowdPoses.of(crowd, scene.characters()).encoded());
            });
        }
        Files.write(Path.of(arguments[4]), results.get(0));
    }

    private void run(CrowdScene scene, int samples, Consumer<AnimatedCrowd> work) {
        if (this == JME) {
            JmeCrowd.runWith(scene, samples, work);
        } else {
            DetentCrowd.runWith(scene, this, samples, work);
        }
    }
}
