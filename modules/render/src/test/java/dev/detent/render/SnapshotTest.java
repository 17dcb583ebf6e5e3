package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Assets;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest extends SceneFixture {
    private static final String MODEL = "{'name': 'a', 'components': [{'type': 'mesh', 'file': 'a.txt'}]}";

    @Test
    void boxesOfAnySizeAndColourAreOneBatch() {
        start(
                "recording",
                "{'name': 'a', 'repeat': {'count': [10, 10, 10], 'step': [2, 2, 2]}, " + BOX + "},"
                        + "{'name': 'b', 'position': [7, 8, 9],"
                        + " 'components': [{'type': 'mesh', 'box': [1, 2, 3], 'color': '#f00'}]}");

        List<Batch> batches = snapshot().batches();

        assertThat(batches).extracting(Batch::count).containsExactly(1001);
        assertThat(batches.get(0).color(1000, new Vector4f())).isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(batches.get(0).transform(1000, new Matrix4f()))
                .isEqualTo(new Matrix4f().translation(7, 8, 9).scale(1, 2, 3));
    }

    @Test
    void gameplayHidesAndRecoloursOneMeshAndCannotBringBackADeadOne() {
        start("recording", "{'name': 'a', 'repeat': {'count': [2, 1, 1], 'step': [2, 0, 0]}, " + BOX + "}");
        Appearance first = actor("a.0").component(Appearance.class);

        first.setVisible(false);
        first.setColor(0x00ff00);
        assertThat(snapshot().batches()).extracting(Batch::count).containsExactly(1);

        first.setVisible(true);
        Batch batch = snapshot().batches().get(0);
        assertThat(batch.color(0, new Vector4f()).x).isPositive();
        assertThat(batch.color(1, new Vector4f())).isEqualTo(new Vector4f(0, 1, 0, 1));

        actor("a.0").destroy();
        first.setColor(0xff0000);
        assertThat(snapshot().batches()).extracting(Batch::count).containsExactly(1);
    }

    @Test
    void aBevelledBoxKeepsItsSizeAndLosesItsCorners() {
        start("recording", "{'name': 'a', 'components': [{'type': 'mesh', 'box': [2, 4, 6], 'bevel': 0.5}]}");

        Mesh mesh = snapshot().batches().get(0).mesh();

        assertThat(mesh.bounds().max()).isEqualTo(new Vector3f(1, 2, 3));
        for (FloatBuffer positions = mesh.positions(); positions.hasRemaining(); ) {
            Vector3f vertex = new Vector3f(positions.get(), positions.get(), positions.get());
            assertThat(vertex.absolute().distance(0.5f, 1.5f, 2.5f)).isCloseTo(0.5f, within(1e-6f));
        }
    }

    @Test
    void anActorIsShownAtItsDrawnPose() {
        start("recording", "{'name': 'a', " + BOX + "}");

        actor("a").setDrawnPose(new Vector3f(3, 0, 0), new Quaternionf());

        assertThat(snapshot().batches().get(0).transform(0, new Matrix4f()).m30())
                .isEqualTo(3);
    }

    @Test
    void aChildIsDrawnUnderItsParentsDrawnPose() {
        start(
                "recording",
                "{'name': 'a', 'scale': [1, 2, 3], 'children': [{'name': 'b', 'position': [1, 2, 3],"
                        + " 'rotation': [10, 20, 30], 'scale': [3, 1, 2], " + BOX + "}]}");
        Matrix4f simulated = actor("a/b").matrix(new Matrix4f());

        actor("a").setDrawnPose(new Vector3f(3, 0, 0), new Quaternionf().rotationY(1));

        Matrix4f expected = new Matrix4f().translation(3, 0, 0).rotateY(1).mul(simulated);
        assertThat(snapshot().batches().get(0).transform(0, new Matrix4f())).matches(m -> m.equals(expected, 1e-5f));
    }

    @Test
    void hiddenLevelsAndDestroyedActorsAreLeftOut() {
        start("recording", "{'name': 'a', " + BOX + "}, {'name': 'b', " + BOX + "}");

        actor("a").destroy();
        assertThat(snapshot().batches()).extracting(Batch::count).containsExactly(1);
        engine.world().mainLevel().setVisible(false);
        assertThat(snapshot().batches()).isEmpty();
    }

    @Test
    void theCameraActivatedLastIsInUseAndOtherwiseTheOldest() {
        start(
                "recording",
                "{'name': 'a', 'position': [1, 0, 0], 'components': [{'type': 'camera'}]},"
                        + "{'name': 'b', 'position': [2, 0, 0], 'components': [{'type': 'camera', 'active': true}]},"
                        + "{'name': 'c', 'position': [3, 0, 0], 'components': [{'type': 'camera'}]}");
        assertThat(snapshot().eye().x()).isEqualTo(2);

        actor("c").findComponent(Camera.class).orElseThrow().activate();
        assertThat(snapshot().eye().x()).isEqualTo(3);

        actor("b").destroy();
        actor("c").destroy();
        assertThat(snapshot().eye().x()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.001f, 1, 5000})
    void withNoCameraTheWholeSceneIsFramedFromTheFrontAndAbove(float size) {
        start("recording", "{'name': 'a', 'scale': [" + size + ", " + size + ", " + size + "], " + BOX + "}");

        Snapshot snapshot = snapshot();

        assertThat(snapshot.eye().y()).isPositive();
        assertThat(snapshot.eye().z()).isGreaterThan(size / 2);
        float reach = 0;
        for (int i = 0; i < 8; i++) {
            Vector3f corner = new Vector3f(i & 1, i >> 1 & 1, i >> 2)
                    .sub(0.5f, 0.5f, 0.5f)
                    .mul(size);
            snapshot.viewProjection().transformProject(corner).absolute();
            assertThat(corner.z).isLessThan(1);
            reach = Math.max(reach, Math.max(corner.x, corner.y));
        }
        assertThat(reach).isBetween(0.5f, 1f);
    }

    @Test
    void aHugeFloorAndAStrayBodyDoNotCoarsenTheShadowsNearTheCamera() {
        start(
                "recording",
                "{'name': 'floor', 'position': [0, -1, 0], 'scale': [4000, 1, 4000], " + BOX + "},"
                        + "{'name': 'stray', 'position': [0, 0, -900], " + BOX + "}, {'name': 'a', " + BOX + "},"
                        + "{'name': 'eye', 'position': [0, 3, 8],"
                        + " 'components': [{'type': 'camera', 'lookAt': [0, 0, 0]}]}");

        assertThat(snapshot().lights().get(0).shadowMaps().get(0).texelSize()).isLessThan(0.01f);
    }

    @Test
    void theRendererStartsAtTheFirstCaptureAndStopsWithTheEngine() {
        start("auto", "");
        RecordingBackend backend = backend();
        engine.runFrames(3, 60);
        assertThat(backend.opened).isZero();

        snapshot();
        snapshot();
        engine.close();

        assertThat(List.of(backend.opened, backend.closed)).containsExactly(1, 1);
    }

    @Test
    void aModelIsLoadedOnceAndReleasedWithItsLastActor() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "0 0 0 1 0 0 0 1 0");
        start("recording", MODEL);
        Assets assets = engine.service(Assets.class);
        engine.runFrames(1, 60);
        assertThat(assets.statistics().bytesInUse()).isPositive();

        actor("a").destroy();
        engine.runFrames(1, 60);

        assertThat(assets.statistics().bytesInUse()).isZero();
        assertThat(assets.statistics().loads()).isEqualTo(1);
    }

    @Test
    void aBrokenModelIsALocatedErrorWithARendererAndIsNotReadWithout() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "rubbish");

        assertRefused(
                "recording",
                MODEL,
                "scene.json:2:55: cannot load model \"a.txt\": " + folder.resolve("a.txt") + ": not a triangle");
        start("none", MODEL);
        assertThatIllegalStateException()
                .isThrownBy(engine.service(Rendering.class)::capture)
                .withMessageContaining("no renderer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'mesh', 'file': 'gone.txt'                          | no such file
            'type': 'mesh'                                              | needs one of box, sphere, capsule, cylinder
            'type': 'mesh', 'sphere': 1, 'box': [1, 1, 1]               | has both "sphere" and "box"
            'type': 'mesh', 'box': [1, 0, 1]                            | "box" must be above 0
            'type': 'mesh', 'capsule': {'radius': 1, 'height': 1}       | "height" must be from twice the radius
            'type': 'mesh', 'sphere': 1, 'color': 'red'                 | "color" must be a colour such as "#ff8800"
            'type': 'mesh', 'box': [1, 2, 3], 'bevel': 0.6              | "bevel" must be from 0 to 0.5
            'type': 'mesh', 'sphere': 1, 'bevel': 0.1                   | only a box can have a "bevel"
            'type': 'mesh', 'sphere': 1, 'opacity': 50                  | "opacity" must be from 0 to 1
            'type': 'mesh', 'sphere': 1, 'metallic': true               | "metallic" must be
            'type': 'camera', 'fov': 180                                | "fov" must be from 1 to 179
            'type': 'light', 'kind': 'son'                              | did you mean "sun"?
            'type': 'light', 'direction': [0, 0, 0]                     | "direction" needs a length
            'type': 'light', 'kind': 'ambient', 'range': 3              | unknown key "range"
            """)
    void wrongValuesAreLocatedErrorsEvenWithNoRenderer(String component, String cause) {
        assertRefused("none", "{'name': 'a', 'components': [{" + component + "}]}", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'light', 'kind': 'point'                | POINT_LIGHTS
            'type': 'mesh', 'sphere': 1, 'opacity': 0.5     | BLENDING
            'type': 'mesh', 'sphere': 1, 'emissive': '#f00' | METALLIC_ROUGHNESS
            """)
    void askingForACapabilityThatTheBackendLacksIsALocatedError(String component, String capability) {
        assertRefused(
                "recording",
                "{'name': 'a', 'components': [{" + component + "}]}",
                "render backend \"recording\" lacks the capability " + capability);
    }

    @Test
    void aCapabilityThatTheFallbackLacksNamesTheBackendsThatWerePassedOver() {
        RenderBackend driverless = new RenderBackend() {
            @Override
            public String id() {
                return "opengl";
            }

            @Override
            public Optional<String> whyUnavailable() {
                return Optional.of("install a driver");
            }

            @Override
            public Renderer open(RenderSettings settings) {
                throw new AssertionError("opened though unavailable");
            }
        };
        String glass = "{'name': 'a', 'components': [{'type': 'mesh', 'sphere': 1, 'opacity': 0.5}]}";

        assertThatThrownBy(() -> scene("auto", glass)
                        .provider(RenderBackend.class, driverless)
                        .provider(RenderBackend.class, new RecordingBackend("vulkan", Set.of()))
                        .build())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("BLENDING; leave this out, or use another backend")
                .hasMessageEndingWith("\n  passed over opengl: install a driver");
    }

    @Test
    void aModelThatNeedsMoreThanTheBackendHasIsDrawnWithOneWarning() throws IOException {
        Files.writeString(folder.resolve("glass.txt"), "0 0 0 1 0 0 0 1 0");
        String glass = MODEL.replace("a.txt", "glass.txt");

        start("able", glass);
        start("recording", glass + "," + glass.replace("'a'", "'b'"));

        assertThat(snapshot().draws()).isNotEmpty();
        assertThat(warnings)
                .containsExactly(
                        "render: model \"glass.txt\" is simplified: render backend \"recording\" lacks BLENDING");
    }

    @Test
    void aMeshsKeysOverrideItsMaterial() {
        start(
                "able",
                "{'name': 'a', 'components': [{'type': 'mesh', 'sphere': 1, 'metallic': 1, 'roughness': 0.25,"
                        + " 'emissive': '#0f0', 'opacity': 0.75, 'doubleSided': true}]}");

        Batch batch = snapshot().batches().get(0);

        assertThat(batch.material())
                .extracting(Material::metallic, Material::roughness, Material::emissive, Material::isDoubleSided)
                .containsExactly(1f, 0.25f, new Vector3f(0, 1, 0), true);
        assertThat(batch.material().alphaMode()).isEqualTo(Material.AlphaMode.BLEND);
        assertThat(batch.color(0, new Vector4f()).w).isEqualTo(0.75f);
    }

    @Test
    void samplesAreAPowerOfTwoAndFewerInAHugePicture() {
        assertThatThrownBy(scene("able", "").setting("render", "samples", Data.of(3))::build)
                .hasMessageContaining("1, 2, 4 or 8");
        engine = scene("able", "")
                .setting("render", "width", Data.of(8192))
                .setting("render", "height", Data.of(4096))
                .build();

        assertThat(snapshot().samples()).isEqualTo(2);
    }

    private void assertRefused(String backend, String actors, String cause) {
        assertThatThrownBy(() -> start(backend, actors))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("scene.json:2:", cause);
    }
}
