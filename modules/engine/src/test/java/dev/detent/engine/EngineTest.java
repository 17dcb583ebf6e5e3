package dev.detent.engine;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickSpec;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EngineTest {
    private final List<String> log = new ArrayList<>();
    private final Engine.Builder builder = Engine.builder().workers(0);

    private static void fail() {
        throw new ArithmeticException("boom");
    }

    private void installThrowers(PluginContext context) {
        context.onFrameStart(EngineTest::fail);
        context.onFrameStart(() -> log.add("start"));
        context.ticks().register(TickSpec.in(PRE_PHYSICS), tick -> fail());
        context.ticks().register(TickSpec.in(POST_PHYSICS), tick -> log.add("tick"));
        context.onFrameEnd(() -> log.add("end"));
    }

    private Plugin stopping(String id) {
        return new Plugin() {
            @Override
            public void install(PluginContext context) {}

            @Override
            public void stop() {
                log.add(id);
                fail();
            }
        };
    }

    @Test
    void aFrameStaysWholeWhenHooksAndFunctionsThrow() {
        try (Engine engine = builder.plugin("p", this::installThrowers).build()) {
            assertThatThrownBy(() -> engine.runFrame(1)).hasMessageContaining("of \"p\" threw in frame 1");
            assertThat(catchThrowable(() -> engine.runFrame(1)).getSuppressed()).hasSize(1);
        }
        assertThat(log).containsExactly("start", "tick", "end", "start", "tick", "end");
    }

    @Test
    void theFailuresOfHooksAndFunctionsAreOneListInTheOrderInWhichTheyHappened() {
        builder.plugin("p", context -> {
            context.onFrameEnd(EngineTest::fail);
            context.ticks().register(TickSpec.in(POST_PHYSICS).named("late"), tick -> fail());
            context.ticks().register(TickSpec.in(PRE_PHYSICS).named("early"), tick -> fail());
            context.onFrameStart(EngineTest::fail);
        });
        try (Engine engine = builder.build()) {
            TickFailedException first = (TickFailedException) catchThrowable(() -> engine.runFrame(1));

            assertThat(first.function()).isEqualTo("frame start hook");
            assertThat(first.getSuppressed())
                    .extracting(later -> ((TickFailedException) later).function())
                    .containsExactly("early", "late", "frame end hook");
        }
    }

    @Test
    void theLastFramesTimeIsTheOneThatTheStatisticsCount() {
        try (Engine engine = builder.build()) {
            assertThat(engine.lastFrameNanos()).isZero();
            engine.runFrame(1);
            long first = engine.lastFrameNanos();
            engine.runFrame(1);

            assertThat(engine.statistics().totalFrameNanos()).isEqualTo(first + engine.lastFrameNanos());
        }
    }

    @Test
    void keepingGoingReportsEachFailureOnce() {
        List<TickFailedException> failures = new ArrayList<>();
        try (Engine engine = builder.plugin("p", this::installThrowers)
                .keepGoing(failures::add)
                .build()) {
            engine.runFrames(3, 60);
        }
        assertThat(failures).hasSize(2);
        assertThat(log).hasSize(9);
    }

    @Test
    void anInstallThatThrowsStopsTheEarlierPluginsInReverseThoughEachStopThrows() {
        builder.plugin("c", context -> fail()).plugin("b", stopping("b")).plugin("a", stopping("a"));

        assertThatThrownBy(builder::build).hasMessageContainingAll("plugin \"c\"", "failed to install", "boom");
        assertThat(log).containsExactly("b", "a");
    }

    @Test
    void quittingEndsTheRunAfterItsFrame() {
        builder.plugin(
                "p",
                context -> context.onFrameStart(
                        () -> context.service(RunControl.class).quit(3)));
        try (Engine engine = builder.build()) {
            engine.runFrames(10, 60);

            assertThat(engine.frameCount()).isEqualTo(1);
            assertThat(engine.exitCode()).hasValue(3);
        }
    }

    @Test
    void anOverrideReplacesOneSettingOfTheScene() {
        builder.sceneText("{\"format\": 1, \"plugins\": {\"p\": {\"a\": 1, \"b\": 2}}}", Path.of("s.json"))
                .settingText("p", "b", "soft", Location.nowhere())
                .plugin(
                        "p",
                        context -> log.add(context.settings().get("a") + " "
                                + context.settings().get("b")))
                .build()
                .close();
        assertThat(log).containsExactly("1 \"soft\"");
    }

    @Test
    void aNewerFormatAsksForANewerVersion() {
        assertThatThrownBy(builder.sceneText("{\"format\": 2, \"new\": 1}", Path.of("s.json"))::build)
                .hasMessageStartingWith("s.json:1:12: the scene is in format 2");
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        builder.plugin("p", context -> {
            context.onFrameEnd(() -> {});
            context.ticks().register(TickSpec.in(PRE_PHYSICS), tick -> {});
        });
        try (Engine engine = builder.build()) {
            engine.runFrames(1000, 60);
            long before = threads.getCurrentThreadAllocatedBytes();
            engine.runFrames(20_000, 60);

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 20_000)
                    .isZero();
        }
    }
}
