package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Kotlin and Lombok throw checked exceptions from methods that declare none. */
class UndeclaredExceptionTest {
    private final List<String> log = new ArrayList<>();
    private final Engine.Builder builder = Engine.builder().workers(0);

    @Test
    void oneFromAFrameHookIsBlamedOnItsPluginAndLeavesTheFrameWhole() {
        builder.plugin("p", context -> {
            context.onFrameStart(UndeclaredExceptionTest::fail);
            context.onFrameEnd(() -> log.add("end"));
        });
        try (Engine engine = builder.build()) {
            assertThatThrownBy(() -> engine.runFrames(1, 60))
                    .hasMessageContaining("of \"p\"")
                    .hasRootCauseMessage("no disk");
        }
        assertThat(log).containsExactly("end");
    }

    @Test
    void oneFromTheSetUpOfASpawnLeavesNoActor() {
        try (Engine engine = builder.build()) {
            assertThatThrownBy(() -> engine.world().mainLevel().spawn(ActorSpec.of("a"), actor -> fail()))
                    .hasRootCauseMessage("no disk");

            assertThat(engine.world().actors()).isEmpty();
        }
    }

    @Test
    void oneFromAListenerKeepsNoComponentFromEnding() {
        ComponentSpec spec = ComponentSpec.of("c", Component.class, context -> {
            context.onDestroyed(UndeclaredExceptionTest::fail);
            return new Component() {
                @Override
                public void end() {
                    log.add("end");
                }
            };
        });
        try (Engine engine = builder.build()) {
            Actor actor = engine.world().spawn(ActorSpec.of("a").with(spec));

            assertThatThrownBy(actor::destroy).hasRootCauseMessage("no disk");

            assertThat(log).containsExactly("end");
        }
    }

    @SuppressWarnings("unchecked") // The cast is what hides the exception from the compiler.
    private static <T extends Exception> void fail() throws T {
        throw (T) new IOException("no disk");
    }
}
