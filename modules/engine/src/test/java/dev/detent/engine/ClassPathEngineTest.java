package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Plugin;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.World;
import java.io.File;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An IDE puts what a modular plugin requires on the module path, and the engine of its tests on the class path. */
class ClassPathEngineTest {
    @Test
    @Tag("jdk")
    void anEngineOnTheClassPathRunsAWorldOnTheModulePath() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        ModuleFinder modules = ModuleFinder.of(
                homeOf(World.class), homeOf(Plugin.class), homeOf(TickSpec.class), homeOf(Vector3f.class));
        Configuration graph =
                ModuleLayer.boot().configuration().resolve(modules, ModuleFinder.of(), Set.of("dev.detent.world"));
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            ModuleLayer layer = ModuleLayer.boot().defineModules(graph, name -> loader);

            Supplier<?> launch = (Supplier<?>)
                    loader.loadClass(Launch.class.getName()).getConstructor().newInstance();

            assertThat(launch.get()).isEqualTo("1 frame of actor a in dev.detent.world");
            // Physics and rendering may be on the class path too.
            assertThat(layer.modules())
                    .flatMap(module -> module.getDescriptor().exports().stream()
                            .map(Exports::source)
                            .filter(exported -> !module.isExported(exported, loader.getUnnamedModule()))
                            .toList())
                    .isEmpty();
        }
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    public static final class Launch implements Supplier<String> {
        @Override
        public String get() {
            String scene = "{\"format\": 1, \"actors\": [{\"name\": \"a\"}]}";
            try (Engine engine = Engine.builder()
                    .workers(0)
                    .sceneText(scene, Path.of("s.json"))
                    .build()) {
                engine.runFrames(1, 60);
                Actor actor = engine.world().actors().get(0);
                return engine.frameCount() + " frame of actor " + actor.name() + " in "
                        + actor.getClass().getModule().getName();
            }
        }
    }
}
