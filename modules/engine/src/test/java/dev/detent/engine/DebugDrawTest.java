package dev.detent.engine;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Plugin;
import dev.detent.tick.TickSpec;
import dev.detent.world.DebugDraw;
import dev.detent.world.DebugView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DebugDrawTest {
    private final List<String> seen = new ArrayList<>();
    private final DebugView.Visitor recorder = new DebugView.Visitor() {
        @Override
        public void line(Vector3fc from, Vector3fc to, int rgb) {
            seen.add("length " + from.distance(to) + " in " + rgb);
        }

        @Override
        public void text(int x, int y, String text, int rgb) {
            seen.add(text);
        }
    };

    @Test
    void nothingIsKeptUntilSomeoneLooks() {
        try (Engine engine = Engine.builder().workers(0).build()) {
            engine.service(DebugDraw.class).text(0, 0, "lost", 0);

            assertThat(engine.service(DebugDraw.class).isEnabled()).isFalse();
            assertThat(drawn(engine)).isEmpty();
        }
    }

    @Test
    void whatIsDrawnFromTheFramesStartToItsEndLastsOneFrame() {
        try (Engine engine = start(0, context -> {
            DebugDraw draw = context.service(DebugDraw.class);
            context.onFrameStart(() -> draw.text(0, 0, "start", 0));
            context.onFrameEnd(() -> draw.text(0, 0, "end", 0));
        })) {
            engine.runFrames(3, 60);

            assertThat(drawn(engine)).containsExactly("start", "end");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void anAnyThreadFunctionMayDrawAndReuseItsVectors(int workers) {
        try (Engine engine = start(workers, context -> {
            DebugDraw draw = context.service(DebugDraw.class);
            context.ticks().register(TickSpec.in(PRE_PHYSICS).anyThread(), tick -> {
                Vector3f end = new Vector3f(1, 0, 0);
                draw.line(new Vector3f(), end, 7);
                draw.line(new Vector3f(), end.mul(2), 8);
                draw.text(0, 0, "done", 0);
            });
        })) {
            engine.runFrames(2, 60);

            assertThat(drawn(engine)).containsExactly("length 1.0 in 7", "length 2.0 in 8", "done");
        }
    }

    @Test
    void aBoxIsFourEdgesAlongEachAxis() {
        try (Engine engine = start(0, context -> {})) {
            engine.service(DebugDraw.class).box(new Matrix4f().scaling(1, 2, 3), 0);

            assertThat(drawn(engine).stream().collect(Collectors.groupingBy(line -> line, Collectors.counting())))
                    .isEqualTo(Map.of("length 1.0 in 0", 4L, "length 2.0 in 0", 4L, "length 3.0 in 0", 4L));
        }
    }

    @Test
    void whatIsPastALimitIsLeftOutWithOneWarning() {
        List<String> warnings = new ArrayList<>();
        try (Engine engine =
                Engine.builder().workers(0).onWarning(warnings::add).build()) {
            engine.service(DebugView.class).setEnabled(true);
            DebugDraw draw = engine.service(DebugDraw.class);
            Vector3f point = new Vector3f();
            draw.text(0, 0, "x".repeat(200_000), 0);
            for (int i = 0; i < 1_000_000; i++) {
                draw.line(point, point, 0);
            }
            assertThat(warnings).isEmpty();

            for (int i = 0; i < 2; i++) {
                draw.text(0, 0, "x", 0);
                draw.line(point, point, 0);
            }

            assertThat(warnings)
                    .containsExactly(
                            "DebugDraw was given more than 200,000 characters in one frame; the rest are left out",
                            "DebugDraw was given more than 1,000,000 lines in one frame; the rest are left out");
        }
    }

    @Test
    void whatCannotBeShownIsLeftOut() {
        try (Engine engine = start(0, context -> {})) {
            DebugDraw draw = engine.service(DebugDraw.class);
            draw.line(new Vector3f(), new Vector3f(Float.NaN), 0);
            draw.text(0, 0, "short", 0);
            draw.text(0, 0, "x".repeat(200_000), 0);

            assertThat(drawn(engine)).containsExactly("short");
        }
    }

    @Test
    void aStrangeThreadIsSentToTheExecutor() {
        try (Engine engine = Engine.builder().workers(0).build()) {
            DebugDraw draw = engine.service(DebugDraw.class);

            assertThatThrownBy(CompletableFuture.runAsync(() -> draw.text(0, 0, "a", 0))::join)
                    .hasMessageContaining("executor");
        }
    }

    private static Engine start(int workers, Plugin plugin) {
        Engine engine = Engine.builder()
                .workers(workers)
                .onWarning(warning -> {})
                .plugin("test", plugin)
                .build();
        engine.service(DebugView.class).setEnabled(true);
        return engine;
    }

    private List<String> drawn(Engine engine) {
        engine.service(DebugView.class).visit(recorder);
        return seen;
    }
}
