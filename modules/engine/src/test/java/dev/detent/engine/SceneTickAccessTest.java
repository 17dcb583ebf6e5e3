package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a scene's {@code tick} settings combine with the access that a component's type declares. */
class SceneTickAccessTest {
    private static final TickAccess ACCESS = TickAccess.ownFields().readsPoses();

    @ParameterizedTest
    @ValueSource(strings = {"", "'group': 'POST_PHYSICS', 'rate': 5", "'anyThread': false"})
    void otherSettingsKeepTheDeclaration(String tick) {
        assertThat(load(tick, true).access()).contains(ACCESS);
    }

    @Test
    void anyThreadReplacesItIfTheTypeAllowsThat() {
        TickSpec spec = load("'anyThread': true", true);

        assertThat(spec.isAnyThread()).isTrue();
        assertThat(spec.access()).isEmpty();
        assertThatThrownBy(() -> load("'anyThread': true", false)).hasMessageContaining("as a parallel function");
    }

    private static TickSpec load(String tick, boolean allowsAnyThread) {
        ComponentType type = new SimpleComponentType("watcher", Watcher.class) {
            @Override
            public TickSpec defaultTick() {
                return TickSpec.in(TickGroup.PRE_PHYSICS).declaring(ACCESS);
            }

            @Override
            public boolean allowsAnyThread() {
                return allowsAnyThread;
            }

            @Override
            public ComponentFactory read(ComponentDefinition definition) {
                return context -> new Watcher();
            }
        };
        String scene =
                "{'format': 1, 'actors': [{'name': 'a', 'components': [{'type': 'watcher', 'tick': {" + tick + "}}]}]}";
        try (Engine engine = Engine.builder()
                .provider(ComponentType.class, type)
                .sceneText(scene.replace('\'', '"'), Path.of("s.json"))
                .workers(0)
                .build()) {
            return engine.plan().functions().stream()
                    .filter(TickPlacement::isComponent)
                    .findFirst()
                    .orElseThrow()
                    .spec();
        }
    }

    private static final class Watcher implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {}
    }
}
