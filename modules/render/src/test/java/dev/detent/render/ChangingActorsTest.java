package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.render.component.RenderScene;
import dev.detent.tick.TickControl;
import dev.detent.world.Component;
import dev.detent.world.KeepPose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Meshes, lights and cameras follow their actors' changes at run time. */
class ChangingActorsTest extends SceneFixture {
    @Test
    void aCosmeticMeshIsDrawnWhileItsLevelIsVisible() {
        start("able", "{'name': 'a', 'children': [{'name': 'glow', 'cosmetic': true, " + BOX + "}]}");
        snapshot();
        assertThat(rendering().statistics().visibleInstances()).isOne();

        engine.world().mainLevel().setVisible(false);
        engine.runFrames(1, 60);

        snapshot();
        assertThat(rendering().statistics().visibleInstances()).isZero();
    }

    @Test
    void aRemovedMeshIsGoneAtOnceAndCannotBeBroughtBack() {
        start("recording", "{'name': 'a', " + BOX + "}");
        Appearance mesh = actor("a").component(Appearance.class);
        List<Integer> batchesInFrame = new ArrayList<>();
        engine.service(TickControl.class).executor().execute(() -> {
            actor("a").removeComponent((Component) mesh);
            mesh.setColor(0xff0000);
            batchesInFrame.add(
                    engine.service(RenderScene.class).batcher().update().size());
        });

        engine.runFrames(1, 60);
        mesh.setColor(0x00ff00);

        assertThat(batchesInFrame).containsExactly(0);
        assertThat(snapshot().batches()).isEmpty();
    }

    @Test
    void anAddedMeshIsDrawnUntilItIsRemoved() {
        startWithSpare("{'type': 'mesh', 'box': [1, 1, 1]}", "{'name': 'a', 'position': [3, 0, 0]}");

        for (int round = 0; round < 2; round++) {
            Component mesh = addSpare("a");
            assertThat(drawnX()).isEqualTo(3);
            actor("a").removeComponent(mesh);
            assertThat(snapshot().batches()).isEmpty();
        }
    }

    @Test
    void aMeshFollowsItsActorToAParentAndAwayAgain() {
        start(
                "recording",
                "{'name': 'a', 'position': [1, 0, 0], " + BOX
                        + "}, {'name': 'hand', 'position': [10, 0, 0], 'scale': [-1, 1, 1]}");
        assertThat(drawnX()).isEqualTo(1);

        actor("a").attachTo(actor("hand"), KeepPose.LOCAL);
        assertThat(drawnX()).isEqualTo(9);
        assertThat(snapshot().batches().get(0).isMirrored()).isTrue();
        actor("hand").setPosition(new Vector3f(20, 0, 0));
        assertThat(drawnX()).isEqualTo(19);

        actor("a").detach(KeepPose.LOCAL);
        actor("hand").destroy();
        assertThat(drawnX()).isEqualTo(1);
        assertThat(snapshot().batches().get(0).isMirrored()).isFalse();
    }

    @Test
    void aLightShinesFromWhereItsActorIsUntilItIsRemoved() {
        startWithSpare(
                "{'type': 'light', 'kind': 'point', 'range': 50}",
                "{'name': 'a', " + BOX + "}, {'name': 'hand', 'position': [0, 2, 0]}");
        List<Light> without = List.copyOf(snapshot().lights());

        Component light = addSpare("a");
        actor("a").attachTo(actor("hand"), KeepPose.LOCAL);
        assertThat(snapshot().lights())
                .extracting(point -> point.position().y())
                .containsExactly(2f);

        actor("a").removeComponent(light);
        assertThat(snapshot().lights())
                .hasSameSizeAs(without)
                .noneMatch(other -> other.position().y() == 2);
    }

    @Test
    void whenTheActiveCameraIsRemovedTheOneBeforeTakesOver() {
        startWithSpare(
                "{'type': 'camera', 'active': true}",
                "{'name': 'a', 'position': [1, 0, 0], 'components': [{'type': 'camera'}]},"
                        + " {'name': 'b', 'position': [2, 0, 0]}");

        Component camera = addSpare("b");
        assertThat(snapshot().eye().x()).isEqualTo(2);
        actor("b").attachTo(actor("a"), KeepPose.LOCAL);
        assertThat(snapshot().eye().x()).isEqualTo(3);

        actor("b").removeComponent(camera);
        ((Camera) camera).activate();
        assertThat(snapshot().eye().x()).isEqualTo(1);
        actor("a").removeComponent(actor("a").components().get(0));
        assertThat(snapshot().eye().x()).isZero();
    }

    private void startWithSpare(String component, String actors) {
        String json = "{'format': 1, 'templates': {'spare': {'components': [" + component + "]}}, 'actors': [" + actors
                + "]}";
        engine = scene("able", "")
                .sceneText(json.replace('\'', '"'), folder.resolve("scene.json"))
                .build();
    }

    private Component addSpare(String actor) {
        return actor(actor)
                .addComponent(engine.world().template("spare").components().get(0));
    }

    private float drawnX() {
        return snapshot().batches().get(0).transform(0, new Matrix4f()).m30();
    }
}
