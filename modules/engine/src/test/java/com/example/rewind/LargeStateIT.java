package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.ReplayTimeline;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with much state, in a JVM that has room for only a few copies of it. */
class LargeStateIT {
    private static final int MIB = 1 << 20;
    private static final int FRAMES = 200;

    @TempDir
    Path folder;

    @Test
    void copiesThatDoNotFitNeverEndTheRun() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:+UseG1GC",
                        "--class-path=" + System.getProperty("java.class.path"),
                        LargeStateIT.class.getName(),
                        folder.resolve("a.rec").toString())
                .redirectErrorStream(true)
                .start();

        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(output).isZero();
    }

    public static void main(String[] arguments) {
        aTimelineKeepsFewerSnapshots(Path.of(arguments[0]));
        requestsFailAndSayWhy();
    }

    private static void aTimelineKeepsFewerSnapshots(Path file) {
        try (Engine engine = builder(6 * MIB).record(file).build()) {
            engine.runFrames(FRAMES, 60);
        }
        try (Engine engine = builder(6 * MIB).replay(Recording.read(file)).build()) {
            ReplayTimeline timeline = engine.timeline();
            for (long frame : List.of(FRAMES, FRAMES - 1, 20, 0)) {
                timeline.seek(frame);
                assertThat(engine.playedFrames()).isEqualTo(frame);
            }
        }
    }

    private static void requestsFailAndSayWhy() {
        List<String> warnings = new ArrayList<>();
        try (Engine engine = builder(36 * MIB).onWarning(warnings::add).build()) {
            Saves saves = engine.service(Saves.class);
            saves.save("one");
            saves.checkpoint("here");
            saves.keepHistory(Duration.ofSeconds(1), Duration.ZERO);
            engine.runFrames(3, 60);
        }
        assertThat(warnings).hasSize(3).allMatch(warning -> warning.contains("-Xmx"));
    }

    private static Engine.Builder builder(int bytes) {
        return Engine.builder().workers(0).plugin("terrain", new Terrain(new long[bytes / Long.BYTES]));
    }

    private record Terrain(long[] heights) implements Plugin {
        @Override
        public void install(PluginContext context) {
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> heights[(int) tick.frame()]++);
        }
    }
}
