package dev.detent.plugin.render.opengl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Assets;
import dev.detent.assets.Image;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.world.Actor;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;

/** Models come and go through a cache that holds fifteen of them. The driver itself is asked what it still has. */
class ModelChurnTest implements RenderBackend, AssetLoader {
    private static final int FILES = 100;
    private static final int LOADS = 1000;
    private static final int IMAGE_SIDE = 128;

    private final List<WeakReference<Object>> made = new ArrayList<>();
    private EglContext context;

    @Test
    void aThousandLoadsLeaveTheHeapAndTheDriversObjectsFlat(@TempDir Path folder) throws IOException {
        Optional<String> missing = new OpenGlBackend().whyUnavailable();
        assumeTrue(missing.isEmpty(), missing::get);
        try (Engine engine = start(folder)) {
            cycle(engine, FILES);
            long objects = driverObjects();
            long heap = heapInUse();

            cycle(engine, LOADS);

            assertThat(driverObjects()).isPositive().isEqualTo(objects);
            // The images that went through add up to 64 MB.
            assertThat(heapInUse() - heap).isLessThan(2 << 20);
            assertThat(made.stream().filter(part -> part.get() != null).count()).isLessThanOrEqualTo(2 * 16);
        }
    }

    private static void cycle(Engine engine, int loads) {
        Rendering rendering = engine.service(Rendering.class);
        Assets assets = engine.service(Assets.class);
        long wanted = assets.statistics().loads() + loads;
        for (int i = 0; assets.statistics().loads() < wanted; i++) {
            assertThat(i).as("uses of the cache").isLessThan(2 * loads);
            Actor actor = engine.world().spawn(engine.world().template("t" + i % FILES));
            rendering.draw();
            assertThat(rendering.statistics().uploadedBytes()).isGreaterThan(4 * IMAGE_SIDE * IMAGE_SIDE);
            actor.destroy();
            engine.runFrames(1, 60);
        }
        rendering.capture();
    }

    private Engine start(Path folder) throws IOException {
        StringJoiner templates = new StringJoiner(",");
        for (int i = 0; i < FILES; i++) {
            Files.createFile(folder.resolve(i + ".churn"));
            templates.add("'t" + i + "': {'components': [{'type': 'mesh', 'file': '" + i + ".churn'}]}");
        }
        String scene = "{'format': 1, 'templates': {" + templates + "},"
                + " 'actors': [{'name': 'sky', 'components': [{'type': 'light', 'kind': 'ambient'}]}]}";
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), folder.resolve("scene.json"))
                .provider(RenderBackend.class, this)
                .provider(AssetLoader.class, this)
                .setting("assets", "cacheMegabytes", Data.of(1))
                .setting("render", "backend", Data.of(id()))
                .setting("render", "width", Data.of(16))
                .setting("render", "height", Data.of(16))
                .workers(0)
                .build();
    }

    /** Names count up from 1, and each load takes a few. */
    private long driverObjects() {
        return context.call(() -> IntStream.range(1, 10 * LOADS)
                .mapToLong(name -> (GL33C.glIsBuffer(name) ? 1 : 0)
                        + (GL33C.glIsTexture(name) ? 1 : 0)
                        + (GL33C.glIsVertexArray(name) ? 1 : 0)
                        + (GL33C.glIsSampler(name) ? 1 : 0)
                        + (GL33C.glIsProgram(name) ? 1 : 0))
                .sum());
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Override
    public String id() {
        return "watched";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return new OpenGlBackend().capabilities();
    }

    @Override
    public Renderer open(RenderSettings settings) {
        context = EglContext.open();
        return context.call(() -> new OpenGlRenderer(context, settings::warn));
    }

    @Override
    public Set<String> extensions() {
        return Set.of("churn");
    }

    @Override
    public Model loadModel(LoadContext load) {
        Image image = Image.ofRgba(IMAGE_SIDE, IMAGE_SIDE, ByteBuffer.allocate(4 * IMAGE_SIDE * IMAGE_SIDE));
        Mesh mesh = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0)
                .texCoords(0, 0, 1, 0, 0, 1)
                .build();
        made.add(new WeakReference<>(image));
        made.add(new WeakReference<>(mesh));
        Material material =
                Material.builder().baseColorTexture(Texture.of(image)).build();
        return Model.builder().add(mesh, material, new Matrix4f()).build();
    }
}
