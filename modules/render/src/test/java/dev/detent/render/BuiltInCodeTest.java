package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.assets.Mesh;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInCodeTest extends SceneFixture {
    private static final Mesh TRIANGLE = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0).build();

    static Stream<Arguments> shapes() {
        return Stream.of(
                Arguments.of(MeshSpec.box(1, 2, 3).withBevel(0.25f), "'box': [1, 2, 3], 'bevel': 0.25"),
                Arguments.of(MeshSpec.sphere(2).withUnlit(true), "'sphere': 2, 'unlit': true"),
                Arguments.of(
                        MeshSpec.capsule(1, 3)
                                .withMetallic(1)
                                .withRoughness(0.5f)
                                .withEmissive(0x102030),
                        "'capsule': {'radius': 1, 'height': 3}, 'metallic': 1,"
                                + " 'roughness': 0.5, 'emissive': '#102030'"),
                Arguments.of(
                        MeshSpec.cylinder(1, 2).withDoubleSided(true).withShadows(false),
                        "'cylinder': {'radius': 1, 'height': 2}, 'doubleSided': true, 'shadows': false"),
                Arguments.of(
                        MeshSpec.cylinder(1, 0, 2, 5),
                        "'cylinder': {'radius': 1, 'topRadius': 0, 'height': 2, 'sides': 5}"),
                Arguments.of(
                        MeshSpec.heightField(2, 3, new float[][] {{0, 1}, {2, 3}}),
                        "'heightField': {'size': [2, 3], 'heights': [[0, 1], [2, 3]]}"));
    }

    private Actor spawn(ComponentSpec component) {
        return engine.world().spawn(ActorSpec.of("made").with(component));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSpecSharesABatchWithTheEntryThatSaysTheSame(MeshSpec spec, String keys) {
        start("able", "{'name': 'a', 'components': [{'type': 'mesh', 'color': '#008040', " + keys + "}]}");
        spawn(rendering().mesh(spec.withColor(0x008040)));

        List<Batch> batches = snapshot().batches();

        assertThat(batches).singleElement().extracting(Batch::count).isEqualTo(2);
        Batch batch = batches.get(0);
        assertThat(batch.transform(1, new Matrix4f())).isEqualTo(batch.transform(0, new Matrix4f()));
        assertThat(batch.color(1, new Vector4f())).isEqualTo(batch.color(0, new Vector4f()));
    }

    @Test
    void actorsWithTheSameGeneratedVerticesShareABatch() {
        start("able", "");
        for (int i = 0; i < 100; i++) {
            spawn(rendering().mesh(MeshSpec.of(TRIANGLE).withColor(i)));
        }

        assertThat(snapshot().batches()).map(Batch::mesh, Batch::count).containsExactly(tuple(TRIANGLE, 100));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.5f})
    void meshesAreFreedOnceTheirActorsAreGone(float opacity) {
        start("able", "");
        List<WeakReference<Mesh>> meshes = drawOnce(opacity);
        engine.runFrames(2, 60);
        snapshot();

        for (int i = 0; i < 10 && !meshes.stream().allMatch(mesh -> mesh.refersTo(null)); i++) {
            System.gc();
        }

        assertThat(meshes).hasSize(2).allMatch(mesh -> mesh.refersTo(null));
    }

    private List<WeakReference<Mesh>> drawOnce(float opacity) {
        List<Actor> actors = Stream.of(
                        MeshSpec.box(1, 2, 3),
                        MeshSpec.of(Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0).build()))
                .map(spec -> spawn(rendering().mesh(spec.withOpacity(opacity))))
                .toList();
        List<WeakReference<Mesh>> meshes = snapshot().batches().stream()
                .map(batch -> new WeakReference<>(batch.mesh()))
                .toList();
        actors.forEach(Actor::destroy);
        return meshes;
    }

    @Test
    void lightsAndCamerasReachTheSnapshot() {
        start("able", "{'name': 'old', 'components': [{'type': 'camera'}]}");
        spawn(rendering().light(LightSpec.sun(new Vector3f(0, -2, 0)).withShadows(false)));
        spawn(rendering().light(LightSpec.point(7).withColor(0xff0000).withIntensity(3)));
        spawn(rendering().light(LightSpec.ambient().withGroundColor(0x00ff00).withIntensity(1)));
        spawn(rendering()
                .camera(CameraSpec.orthographic(9)
                        .lookingAt(new Vector3f(5, 0, 0))
                        .withActive(true)));

        Snapshot snapshot = snapshot();

        assertThat(snapshot.lights().get(0).direction()).isEqualTo(new Vector3f(0, -1, 0));
        assertThat(snapshot.lights().get(1).color()).isEqualTo(new Vector3f(3, 0, 0));
        assertThat(snapshot.lights().get(1).range()).isEqualTo(7);
        assertThat(snapshot.groundLight()).isEqualTo(new Vector3f(0, 1, 0));
        assertThat(snapshot.orthographicDirection().orElseThrow().x()).isEqualTo(1);
    }

    @Test
    void aServerMakesThemAllAndLoadsNothing() throws IOException {
        Path unreadable = Files.writeString(folder.resolve("héro 1.glb"), "not a model");
        engine = scene("none", "").dedicatedServer(true).build();

        Actor actor = engine.world()
                .spawn(ActorSpec.of("all")
                        .with(rendering().mesh(MeshSpec.file(unreadable).withOpacity(0.5f)))
                        .with(rendering().mesh(MeshSpec.of(TRIANGLE)))
                        .with(rendering().light(LightSpec.point(1)))
                        .with(rendering().camera(CameraSpec.perspective(40))));
        engine.runFrames(2, 60);

        assertThat(actor.component(Camera.class).fov()).isEqualTo(40);
        assertThat(actor.component(Appearance.class).isVisible()).isTrue();
    }

    @Test
    void codeIsHeldToTheRulesOfSceneFiles() {
        start("recording", "");

        assertThatThrownBy(() -> rendering().mesh(MeshSpec.sphere(-1)))
                .hasMessageContaining("\"sphere\" must be above 0");
        assertThatThrownBy(() -> rendering().mesh(MeshSpec.of(TRIANGLE).withBevel(1)))
                .hasMessageContaining("only a box");
        assertThatThrownBy(() -> rendering().mesh(MeshSpec.file(folder.resolve("no.glb"))))
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> rendering().light(LightSpec.point(1))).hasMessageContaining("POINT_LIGHTS");
        assertThatThrownBy(() -> rendering().light(LightSpec.ambient().withShadows(true)))
                .hasMessageContaining("shadows");
        assertThatThrownBy(() -> rendering().camera(CameraSpec.perspective(Float.NaN)))
                .hasMessageContaining("fov");
    }
}
