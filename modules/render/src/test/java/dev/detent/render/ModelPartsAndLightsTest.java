package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.ModelLight;
import dev.detent.assets.Texture;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelPartsAndLightsTest extends FigureFixture {
    /** What Blender exports for its default lamp of 1,000 watts. */
    private static final ModelLight LAMP = ModelLight.of(SWORD, ModelLight.Kind.POINT, new Vector3f(1), 54_351.4f);

    private Appearance appearance(String name) {
        return actor(name).component(Appearance.class);
    }

    private boolean drawsSword() {
        return snapshot().draws().stream().anyMatch(draw -> draw.batch().mesh().equals(BLADE));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHiddenNodeHidesAllBelowIt(boolean posed) {
        start("able", figure("a", "0, 0, 0", ", 'hide': ['arm']"));
        if (posed) {
            animate("a");
        }

        assertThat(drawsSword()).isFalse();
        assertThat(snapshot().draws()).hasSize(3);
        assertThat(appearance("a").isPartVisible("arm")).isFalse();
        assertThat(appearance("a").isPartVisible("sword")).isTrue();
        appearance("a").setPartVisible("arm", true);
        assertThat(drawsSword()).isTrue();
        appearance("a").setPartVisible("hips", false);
        assertThat(snapshot().batches()).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void hiddenPartsAreRewoundAndSaved() {
        start("able", figure("a", "0, 0, 0", ", 'hide': ['sword']"));
        GameSnapshot hidden = engine.snapshot();
        appearance("a").setPartVisible("sword", true);
        appearance("a").setPartVisible("face", false);
        SavedGame shown = engine.save();

        engine.restore(hidden);
        assertThat(drawsSword()).isFalse();
        assertThat(appearance("a").isPartVisible("face")).isTrue();
        engine.load(shown);
        assertThat(drawsSword()).isTrue();
        assertThat(snapshot().draws()).hasSize(3);
    }

    @Test
    void aSpecIsSavedWithTheKeysOfItsFile() {
        model = figure().addLight(LAMP).build();
        start("able", "");
        MeshSpec spec = MeshSpec.file(file).withHidden("face").withLights(true).withBackground(true);
        engine.world().spawn(ActorSpec.of("made").with(rendering().mesh(spec)));

        engine.load(engine.save());
        rendering().capture();

        assertThat(snapshot().draws()).hasSize(3);
        assertThat(snapshot().lights()).extracting(Light::kind).contains(Light.Kind.POINT);
    }

    @Test
    void anUnknownNodeInASceneIsALocatedError() {
        assertThatThrownBy(() -> start("able", figure("a", "0, 0, 0", ", 'hide': ['swrod']")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("scene.json:2:", "unknown node \"swrod\"", "\"sword\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"able", "none"})
    void anUnknownNodeFromCodeWarnsOnceWhereTheModelIsDrawn(String backend) {
        start(backend, figure("a", "0, 0, 0", ""));

        appearance("a").setPartVisible("swrod", false);
        appearance("a").setPartVisible("swrod", false);
        engine.world()
                .spawn(ActorSpec.of("made")
                        .with(rendering().mesh(MeshSpec.file(file).withHidden("faze"))));

        assertThat(appearance("a").isPartVisible("swrod")).isFalse();
        assertThat(warnings).hasSize(backend.equals("none") ? 0 : 2);
        if (!warnings.isEmpty()) {
            assertThat(warnings.get(0)).contains("figure.fake", "\"swrod\"", "\"sword\"");
            assertThat(warnings.get(1)).contains("\"faze\"", "\"face\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'hide': []", "'lights': true", "'background': true"})
    void aShapeCannotHaveTheKeysOfAFile(String key) {
        assertThatThrownBy(() ->
                        start("none", "{'name': 'a', 'components': [{'type': 'mesh', 'sphere': 1, " + key + "}]}"))
                .hasMessageContaining("only a mesh with a \"file\" can have");
    }

    @Test
    void aModelsLightsAreOffByDefault() {
        model = figure().addLight(LAMP).build();
        start("able", figure("a", "0, 0, 0", ""));

        assertThat(snapshot().lights()).extracting(Light::kind).containsExactly(Light.Kind.SUN);
    }

    @Test
    void lightsShineFromTheirNodesInTheEnginesUnits() {
        model = figure().addLight(LAMP)
                .addLight(ModelLight.of(ARM, ModelLight.Kind.DIRECTIONAL, new Vector3f(1, 0, 0), 683 * (float) Math.PI))
                .build();
        start("able", figure("a", "5, 0, 0", ", 'lights': true"));

        List<Light> lights = snapshot().lights();
        assertThat(lights).extracting(Light::kind).containsExactly(Light.Kind.SUN, Light.Kind.POINT);
        assertThat(lights.get(0).color().distance(1, 0, 0)).isLessThan(1e-5f);
        assertThat(lights.get(0).direction().distance(0, 0, -1)).isLessThan(1e-5f);
        assertThat(lights.get(1).position()).isEqualTo(new Vector3f(5, 2, 0));
        assertThat(lights.get(1).color().x()).isCloseTo(25.33f, within(0.01f));
        assertThat(lights.get(1).range()).isCloseTo(80.5f, within(0.1f));

        animate("a").move(ARM, m -> m.rotateX((float) Math.PI / 2));
        lights = snapshot().lights();
        assertThat(lights.get(0).direction().distance(0, 1, 0)).isLessThan(1e-5f);
        assertThat(lights.get(1).position().distance(5, 1, 1)).isLessThan(1e-5f);

        appearance("a").setPartVisible("sword", false);
        assertThat(snapshot().lights()).hasSize(1);
    }

    @Test
    void aModelOutOfViewIsSampledOnlyIfItsLightMayReachIn() {
        model = figure().addLight(LAMP.withRange(30)).build();
        String keys = ", 'lights': true";
        start("able", String.join(",", CAMERA, figure("near", "30, 0, 0", keys), figure("far", "300, 0, 0", keys)));
        animate("near").move(SWORD, m -> m.translate(0, 0, 1));
        FakePose far = animate("far");

        List<Light> lights = snapshot().lights();
        assertThat(lights)
                .as("a lamp leaves the default sun on")
                .extracting(Light::kind)
                .containsExactly(Light.Kind.SUN, Light.Kind.POINT);
        assertThat(lights.get(1).position()).isEqualTo(new Vector3f(30, 2, 1));
        assertThat(far.samples).isZero();
    }

    @Test
    void aBackendThatLacksPointLightsOrOcclusionWarnsOnce() {
        Material occluded = Material.builder()
                .occlusionTexture(Texture.of(Image.ofRgba(1, 1, ByteBuffer.allocate(4))))
                .build();
        model = figure().addLight(LAMP)
                .addToNode(HIPS, BLADE, occluded, new Matrix4f())
                .build();

        start(
                "recording",
                figure("a", "0, 0, 0", ", 'lights': true") + "," + figure("b", "0, 0, 0", ", 'lights': true"));

        assertThat(snapshot().lights()).extracting(Light::kind).containsExactly(Light.Kind.SUN);
        assertThat(warnings).singleElement().asString().endsWith("lacks POINT_LIGHTS, OCCLUSION_TEXTURES");
    }
}
