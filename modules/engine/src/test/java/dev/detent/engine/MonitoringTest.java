package dev.detent.engine;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.tick.TickSpec;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MonitoringTest {
    private static final long HOUR = Duration.ofHours(1).toNanos();

    /** Two actors and one function. */
    private static Engine engine(String name) {
        return Engine.builder()
                .name(name)
                .workers(0)
                .sceneText("{\"format\": 1, \"actors\": [{\"name\": \"a\"}, {\"name\": \"b\"}]}", Path.of("s.json"))
                .plugin(
                        "p",
                        context -> context.ticks().register(TickSpec.in(PRE_PHYSICS), tick -> {
                            long start = System.nanoTime();
                            while (System.nanoTime() == start) {
                                Thread.onSpinWait();
                            }
                        }))
                .build();
    }

    private static void runAFrameInTimeAndOneOver(Engine engine) {
        engine.runFrame(HOUR);
        engine.runFrame(0);
    }

    @Test
    void anyThreadReadsTheCountsAndAFrameLongerThanItsDeltaIsAnOverrun() {
        try (Engine engine = engine("e")) {
            runAFrameInTimeAndOneOver(engine);
            EngineStatistics seen =
                    CompletableFuture.supplyAsync(engine::statistics).join();

            assertThat(List.of(seen.frames(), seen.overruns(), seen.ticks())).containsExactly(2L, 1L, 2L);
            assertThat(seen.actors()).isEqualTo(2);
            assertThat(seen.totalFrameNanos()).isEqualTo(seen.recentFrameNanos(50) + seen.recentFrameNanos(100));
        }
    }

    @Test
    void eachEngineHasABeanOfItsOwnUntilItCloses() throws JMException {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName name = new ObjectName("dev.detent:type=Engine,name=match-1");
        try (Engine first = engine("match-1");
                Engine odd = engine("a,b=\"*\"");
                Engine namesake = engine("match-1")) {
            assertThat(List.of(first.registerMBean(), first.registerMBean(), odd.registerMBean()))
                    .containsOnly(true);
            assertThatIllegalStateException().isThrownBy(namesake::registerMBean);
            namesake.close();
            runAFrameInTimeAndOneOver(first);

            assertThat(server.getAttribute(name, "Frames")).isEqualTo(2L);
            assertThat(server.getAttribute(name, "Overruns")).isEqualTo(1L);
            assertThat(server.getMBeanInfo(name).getAttributes())
                    .extracting(MBeanAttributeInfo::getName)
                    .contains(
                            "Ticks", "Actors", "TotalFrameNanos", "MedianFrameNanos", "P99FrameNanos", "MaxFrameNanos");
            assertThat(namesake.registerMBean()).isFalse();
        }
        assertThat(server.queryNames(new ObjectName("dev.detent:*"), null)).isEmpty();
    }

    @Test
    void aRecordingThatStartsLaterGetsTheFramesFromThenOn(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("frames.jfr");
        try (Engine engine = engine("late")) {
            engine.runFrame(HOUR);
            try (Recording recording = new Recording()) {
                recording.start();
                runAFrameInTimeAndOneOver(engine);
                recording.stop();
                recording.dump(file);
            }
        }

        assertThat(RecordingFile.readAllEvents(file))
                .filteredOn(event -> event.getEventType().getName().equals("dev.detent.Frame"))
                .map(event -> tuple(
                        event.getString("engine"),
                        event.getLong("frame"),
                        event.getDuration("delta").toNanos(),
                        event.getBoolean("overrun"),
                        event.getLong("ticks"),
                        event.getInt("actors")))
                .containsExactly(tuple("late", 2L, HOUR, false, 1L, 2), tuple("late", 3L, 0L, true, 1L, 2));
    }

    @Test
    void warningsGoToTheSystemLoggerWithTheEnginesName() {
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.detent.engine");
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            Engine.builder()
                    .name("match-1")
                    .workers(0)
                    .plugin("p", context -> context.warn("it's {0}"))
                    .build()
                    .close();
        } finally {
            logger.setFilter(null);
        }
        assertThat(logged).containsExactly("match-1: p: it's {0}");
    }
}
