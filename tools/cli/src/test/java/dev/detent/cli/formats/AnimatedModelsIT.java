package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Draw;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.Snapshot;
import dev.detent.world.Actor;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Animation together with the glTF loader, physics and rendering. */
class AnimatedModelsIT {
    private static final Path MEDIA = StoredSampleFiles.ROOT.resolve("../shared/media");

    /** Finds the bounds of all vertices that it is asked to draw. */
    private static final class MeasuringBackend implements RenderBackend, Renderer {
        final Vector3f min = new Vector3f();
        final Vector3f max = new Vector3f();

        @Override
        public String id() {
            return "measuring";
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return this;
        }

        @Override
        public void draw(Snapshot snapshot) {
            min.set(Float.POSITIVE_INFINITY);
            max.set(Float.NEGATIVE_INFINITY);
            for (Draw draw : snapshot.draws()) {
                for (int instance = draw.first(); instance < draw.first() + draw.count(); instance++) {
                    Matrix4f transform = draw.batch().transform(instance, new Matrix4f());
                    for (FloatBuffer all = draw.batch().mesh().positions(); all.hasRemaining(); ) {
                        Vector3f point = new Vector3f(all.get(), all.get(), all.get()).mulPosition(transform);
                        min.min(point);
                        max.max(point);
                    }
                }
            }
        }

        @Override
        public Picture read() {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void everySampleHasItsExpectedBoundsAtItsTimeInItsClip() throws IOException {
        assumeTrue(Files.isDirectory(MEDIA), "The sample models are not in ../shared/media.");
        List<String> rows = Files.readAllLines(MEDIA.resolve("expected.tsv"));

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t");
            String clip = cells[1].matches("\\d+") ? cells[1] : "'" + cells[1] + "'";
            // Ten frames at this speed reach the row's time.
            String keys =
                    cells[1].equals("-") ? "" : ", 'clip': " + clip + ", 'speed': " + 6 * Double.parseDouble(cells[2]);
            String scene = StoredSampleFiles.scene("'actors': [{'name': 'it', 'components': [{'type': 'mesh', 'file': '"
                    + cells[0] + "'}, {'type': 'animation'" + keys + "}]}]");
            MeasuringBackend backend = new MeasuringBackend();
            try (Engine engine = StoredSampleFiles.engine()
                    .sceneText(scene, MEDIA.resolve("scene.json"))
                    .provider(RenderBackend.class, backend)
                    .setting("render", "backend", Data.of("measuring"))
                    .build()) {
                engine.runFrames(10, 60);
                engine.service(Rendering.class).draw();
            }
            Vector3f min = vector(cells, 3);
            Vector3f max = vector(cells, 6);
            assertThat(Math.max(min.distance(backend.min), max.distance(backend.max)))
                    .as("the error of the bounds in %s", row)
                    .isLessThan(min.distance(max) / 5000);
        });
    }

    @Test
    void socketsHaveTheSameBitsWithAndWithoutARenderer() {
        try (Engine server = stored().dedicatedServer(true).build();
                Engine client = stored().workers(2)
                        .setting("render", "backend", Data.of("software"))
                        .setting("render", "width", Data.of(16))
                        .setting("render", "height", Data.of(16))
                        .build()) {
            Set<Matrix4f> poses = new HashSet<>();
            while (client.frameCount() < 40) {
                int frames = client.advance(7_000_000);
                client.service(Rendering.class).draw();
                server.runFrames(frames, 60);
                Matrix4f glove = server.world().actor("dancer/glove").matrix(new Matrix4f());
                assertThat(client.world().actor("dancer/glove").matrix(new Matrix4f()))
                        .isEqualTo(glove);
                assertThat(client.digest()).isEqualTo(server.digest());
                poses.add(glove);
            }
            assertThat(poses).hasSizeGreaterThanOrEqualTo(40);
        }
    }

    @Test
    void rootMotionWalksACharacterUntilAWallStopsIt() {
        try (Engine engine = stored().build()) {
            Actor walker = engine.world().actor("walker");
            engine.runFrames(30, 60);
            assertThat(walker.position(new Vector3f()).z).isCloseTo(0.5f, within(0.01f));
            engine.runFrames(120, 60);
            assertThat(walker.position(new Vector3f()).z).isCloseTo(1.1f, within(0.05f));
        }
    }

    @Test
    void rootMotionOnAChildAddsToItsCharactersWalkUntilTheAnimationIsRemoved() {
        String scene = StoredSampleFiles.scene("""
                'actors': [
                  {'name': 'floor', 'components': [{'type': 'body', 'motion': 'static', 'box': [40, 1, 40]}]},
                  {'name': 'hero', 'position': [0, 1.41, 0],
                   'components': [{'type': 'character', 'walk': [2, 0, 0]}],
                   'children': [{'name': 'body', 'position': [0, -0.9, 0], 'timeDilation': 2, 'components': [
                     {'type': 'mesh', 'file': 'models/puppet.gltf'},
                     {'type': 'animation', 'clip': 0, 'rootMotion': 'hips', 'tick': {'frames': 2}}]}]}]""");
        try (Engine engine = StoredSampleFiles.engine()
                .sceneText(scene, StoredSampleFiles.ANIMATION)
                .setting("physics", "backend", Data.of("ode"))
                .build()) {
            engine.runFrames(30, 60);
            engine.load(engine.save());
            engine.runFrames(30, 60);
            Actor hero = engine.world().actor("hero");
            Actor body = engine.world().actor("hero/body");
            assertThat(hero.position(new Vector3f()).distance(2, 1.41f, 2)).isLessThan(0.05f);
            assertThat(body.localPosition(new Vector3f())).isEqualTo(new Vector3f(0, -0.9f, 0));

            body.removeComponent(body.componentsByName().get("animation"));
            engine.runFrames(30, 60);
            assertThat(hero.position(new Vector3f()).distance(3, 1.41f, 2)).isLessThan(0.1f);
        }
    }

    private static Engine.Builder stored() {
        return StoredSampleFiles.engine()
                .scene(StoredSampleFiles.ANIMATION)
                .setting("physics", "backend", Data.of("ode"));
    }

    private static Vector3f vector(String[] cells, int first) {
        return new Vector3f(
                Float.parseFloat(cells[first]), Float.parseFloat(cells[first + 1]), Float.parseFloat(cells[first + 2]));
    }
}
