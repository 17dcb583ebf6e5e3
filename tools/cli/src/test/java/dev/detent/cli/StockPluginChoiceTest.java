package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Assets;
import dev.detent.engine.Engine;
import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.render.RenderBackend;
import dev.detent.render.Rendering;
import dev.detent.render.WindowSystem;
import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.EngineSetup;
import dev.detent.testkit.Engines;
import dev.detent.world.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Choosing among plugins, here where all the stock ones are on the class path. */
@ExtendWith(DetentExtension.class)
class StockPluginChoiceTest {
    @Test
    void aTestGetsThePureJavaPluginsUnlessItAsksForOthers(Engines engines) {
        assertThat(suppliers(engines.empty()))
                .contains("gameplay", "physics.ode", "render.software")
                .doesNotContain("physics.physx", "render.opengl", "render.vulkan", "window.glfw", "assets.gltf");
        assertThat(suppliers(engines.empty().withResidentPlugins()))
                .contains("gameplay", "physics.physx", "assets.gltf");
        assertThat(suppliers(engines.empty().only("physics.physx")))
                .containsOnly("animation", "physics", "physics.physx", "render");
    }

    @Test
    void aChosenPluginBringsWhatItRequiresAndNothingElse() {
        try (Engine engine = Engine.builder()
                .workers(0)
                .choosePlugins(plugin -> plugin.id().equals("render.software"))
                .build()) {
            assertThat(engine.findService(Rendering.class)).isPresent();
            assertThat(engine.findService(Assets.class)).isPresent();
            assertThat(engine.findService(Physics.class)).isEmpty();
        }
    }

    private static List<String> suppliers(EngineSetup setup) {
        List<String> ids = new ArrayList<>();
        setup.plugin(
                        "spy",
                        context -> Stream.of(
                                        PhysicsBackend.class,
                                        RenderBackend.class,
                                        WindowSystem.class,
                                        AssetLoader.class,
                                        ComponentType.class)
                                .forEach(type ->
                                        context.providers(type).forEach(provider -> ids.add(provider.pluginId()))))
                .start();
        return ids;
    }
}
