package acme.backends;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.Renderer;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;

/** Backends and a loader that do nothing, and refuse any call that lacks their context class loader. */
public final class Picky {
    private Picky() {}

    public static final class Loader {
        public static AssetLoader provider() {
            Model model = Model.builder()
                    .add(Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0).build(), Material.builder().build(), new Matrix4f())
                    .build();
            return answering(AssetLoader.class, Map.of("extensions", Set.of("picky"), "loadModel", model));
        }
    }

    public static final class Physics {
        public static PhysicsBackend provider() {
            return backend(PhysicsBackend.class, Set.of(), answering(Simulation.class, Map.of()));
        }
    }

    public static final class Painter {
        public static RenderBackend provider() {
            Map<String, Object> answers =
                    Map.of("read", Picture.of(1, 1, new int[] {-1}), "residentObjects", 0, "uploadedBytes", 0L);
            return backend(RenderBackend.class, Set.of(RenderCapability.values()), answering(Renderer.class, answers));
        }
    }

    private static <T> T backend(Class<T> type, Set<?> capabilities, Object opened) {
        Map<String, Object> answers =
                Map.of("id", "picky", "whyUnavailable", Optional.empty(), "capabilities", capabilities, "open", opened);
        return answering(type, answers);
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        ClassLoader own = Picky.class.getClassLoader();
        return type.cast(Proxy.newProxyInstance(own, new Class<?>[] {type}, (proxy, method, arguments) -> {
            if (Thread.currentThread().getContextClassLoader() != own && !method.getName().equals("id")) {
                throw new IllegalStateException(method.getName() + " was called with another context class loader");
            }
            return answers.get(method.getName());
        }));
    }
}
