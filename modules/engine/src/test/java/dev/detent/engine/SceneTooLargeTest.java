package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SceneTooLargeTest {
    /** After its first few failures, the JVM throws one instance every time. */
    private final OutOfMemoryError full = new OutOfMemoryError("Java heap space");

    private final class Hungry implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {}

        @Override
        public void end() {
            throw full;
        }
    }

    @Test
    void theSceneIsNamedAlsoWhenClosingRunsOutOfHeapToo() {
        String scene = "{'format': 1, 'actors': [{'name': 'a', 'components': "
                + "[{'type': 'hungry', 'tick': {'afterSet': 'x'}}]}]}";
        Engine.Builder builder = Engine.builder()
                .workers(0)
                // The warning about the unknown set is the last step of loading.
                .onWarning(warning -> {
                    throw full;
                })
                .provider(ComponentType.class, new SimpleComponentType("hungry", Hungry.class) {
                    @Override
                    public ComponentFactory read(ComponentDefinition definition) {
                        return context -> new Hungry();
                    }
                })
                .sceneText(scene.replace('\'', '"'), Path.of("s.json"));

        assertThatThrownBy(builder::build)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("s.json: this needs more memory");
    }
}
