package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.tick.TickAmbiguity;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.InputFeed;
import dev.detent.world.KeepPose;
import dev.detent.world.Key;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The stock components keep to their declarations, and can be added, removed and re-attached at run time. */
class ChangingActorsTest {
    private static final String FLOOR = "{'name': 'floor', 'position': [0, -1, 0],"
            + " 'components': [{'type': 'body', 'motion': 'static', 'box': [200, 2, 200]}]}, ";

    private Engine engine;

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'spin'",
                "'shuttle', 'by': [9, 0, 0]",
                "'fly'",
                "'follow', 'target': 'ball'",
                "'spawner', 'template': 'shot', 'velocity': [1, 0, 0], 'tick': {'frames': 1}"
            })
    void anAddedComponentWorksUntilItIsRemoved(String type) {
        start(
                "{'type': " + type + "}",
                "{'name': 'root', 'children': [{'name': 'a'}]},"
                        + " {'name': 'ball', 'position': [0, 99, 0], 'components': [{'type': 'body', 'sphere': 1}]}");
        press(Key.W);
        Component added = addSpare("root/a", 0);
        List<Object> before = effects();
        engine.runFrames(5, 60);
        assertThat(effects()).isNotEqualTo(before);

        actor("root/a").removeComponent(added);
        before = effects();
        engine.runFrames(5, 60);
        assertThat(effects()).isEqualTo(before);
    }

    @Test
    void removingALifetimeSavesItsActorAndAnAddedOneStartsAfresh() {
        start("{'type': 'lifetime', 'seconds': 1}", "{'name': 'a'}");
        Actor actor = actor("a");
        Component lifetime = addSpare("a", 0);
        engine.runFrames(9, 10);
        actor.removeComponent(lifetime);
        engine.runFrames(9, 10);

        addSpare("a", 0);
        engine.runFrames(9, 10);
        assertThat(actor.isAlive()).isTrue();
        engine.runFrames(1, 10);
        assertThat(actor.isAlive()).isFalse();
    }

    @Test
    void aShuttleGoesOnFromWhereItIsUnderANewParent() {
        start(
                "",
                "{'name': 'ship', 'position': [0, 50, 0]},"
                        + " {'name': 'a', 'components': [{'type': 'shuttle', 'by': [8, 0, 0]}]}");
        engine.runFrames(10, 10);

        actor("a").attachTo(actor("ship"), KeepPose.WORLD);
        engine.runFrames(10, 10);

        assertThat(position("a")).isEqualTo(new Vector3f(8, 0, 0));
    }

    @Test
    void aShuttleThatIsCarriedOffWhileItRestsGoesOnFromWhereItIsDropped() {
        start("", "{'name': 'ship'}, {'name': 'a', 'components': [{'type': 'shuttle', 'by': [8, 0, 0], 'rest': 1}]}");

        actor("a").attachTo(actor("ship"), KeepPose.WORLD);
        actor("ship").setPosition(new Vector3f(0, 50, 0));
        engine.runFrames(5, 10);
        actor("a").detach(KeepPose.WORLD);
        engine.runFrames(25, 10);

        assertThat(position("a")).isEqualTo(new Vector3f(8, 50, 0));
    }

    @Test
    void aFollowerStaysWhileItsTargetIsAttachedBelowIt() {
        start("", "{'name': 'ball'}, {'name': 'a', 'components': [{'type': 'follow', 'target': 'ball'}]}");

        actor("ball").attachTo(actor("a"), KeepPose.LOCAL);
        engine.runFrames(5, 60);

        assertThat(position("a")).isEqualTo(new Vector3f(0, 2, 6));
    }

    @Test
    void anActorIsDrawnWhereItIsOnceItsFollowIsRemoved() {
        start("{'type': 'follow', 'target': 'ball', 'lag': 5}", "{'name': 'ball'}, {'name': 'a'}");
        Component follow = addSpare("a", 0);
        actor("ball").setPosition(new Vector3f(100, 0, 0));
        engine.runFrames(1, 60);

        actor("a").removeComponent(follow);

        assertThat(actor("a").drawnMatrix(new Matrix4f()).m30()).isEqualTo(100);
    }

    @Test
    void aCharacterStopsWhenItsPlayerIsRemovedWithAKeyDown() {
        start(
                "{'type': 'player'}",
                FLOOR + "{'name': 'a', 'position': [0, 1, 0], 'components': [{'type': 'character'}]}");
        Component player = addSpare("a", 0);
        press(Key.D);
        engine.runFrames(30, 60);
        press(Key.SPACE);
        engine.runFrames(30, 60);

        actor("a").removeComponent(player);
        engine.runFrames(60, 60);

        assertThat(position("a").x).isCloseTo(4, within(0.1f));
    }

    @Test
    void aPlayerWaitsWithoutACharacterAndSteersTheNextOne() {
        start(
                "{'type': 'character'}",
                FLOOR
                        + "{'name': 'a', 'position': [0, 1, 0],"
                        + " 'components': [{'type': 'character'}, {'type': 'player'}]}");
        press(Key.D);
        actor("a").removeComponent(actor("a").components().get(0));
        engine.runFrames(30, 60);
        assertThat(position("a").x).isZero();

        addSpare("a", 0);
        engine.runFrames(60, 60);
        assertThat(position("a").x).isCloseTo(4, within(0.1f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPickupHearsOfTheBodyThatReplacesItsFirst(boolean trigger) {
        startWithLoot(trigger);
        addSpare("loot", 0);
        actor("loot").removeComponent(actor("loot").components().get(0));
        engine.runFrames(1, 60);

        addSpare("loot", 1);
        engine.runFrames(60, 60);

        assertThat(engine.world().findActor("loot")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void anAddedPickupIsCollectedUnlessItIsRemovedAgain(boolean trigger, boolean removed) {
        startWithLoot(trigger);
        engine.runFrames(1, 60);

        Component pickup = addSpare("loot", 0);
        if (removed) {
            actor("loot").removeComponent(pickup);
        }
        engine.runFrames(60, 60);

        assertThat(engine.world().findActor("loot").isPresent()).isEqualTo(removed);
    }

    @Test
    void tickSettingsKeepTheDeclarationSoThatAMissingOrderIsListed() {
        start("", """
                {'name': 'a', 'components': [
                  {'type': 'spawner', 'template': 'shot', 'tick': {'frames': 2}},
                  {'type': 'lifetime', 'seconds': 1, 'tick': {'anyThread': false}}]}""");

        assertThat(engine.plan().ambiguities())
                .extracting(TickAmbiguity::conflict)
                .containsExactly("Spawner");
    }

    /** A ball falls on the actor {@code loot}. The spares are a pickup and a body. */
    private void startWithLoot(boolean trigger) {
        String body = "{'type': 'body', 'motion': 'static', 'box': [1, 1, 1], 'trigger': " + trigger + "}";
        start(
                "{'type': 'pickup'}, " + body,
                "{'name': 'loot', 'components': [" + body
                        + "]}, {'name': 'ball', 'position': [0, 3, 0],"
                        + " 'components': [{'type': 'body', 'sphere': 0.5}]}");
    }

    private void start(String spares, String actors) {
        String json = "{'format': 1, 'templates': {'shot': {'components': [{'type': 'body', 'sphere': 0.1}]},"
                + " 'spare': {'components': ["
                + spares + "]}}, 'actors': [" + actors + "]}";
        engine = Engine.builder()
                .sceneText(json.replace('\'', '"'), Path.of("s.json"))
                .workers(0)
                .checkAccess(true)
                .build();
    }

    private Component addSpare(String actor, int index) {
        return actor(actor)
                .addComponent(engine.world().template("spare").components().get(index));
    }

    private List<Object> effects() {
        return List.of(
                actor("root/a").matrix(new Matrix4f()), engine.world().actors().size());
    }

    private void press(Key key) {
        engine.service(InputFeed.class).press(key);
    }

    private Actor actor(String name) {
        return engine.world().actor(name);
    }

    private Vector3f position(String name) {
        return actor(name).position(new Vector3f());
    }
}
