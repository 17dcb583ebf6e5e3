package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.detent.world.pose.PoseList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class PoseTest extends WorldFixture {
    private static final Quaternionfc QUARTER_TURN = new Quaternionf().rotationY((float) Math.PI / 2);

    private static void assertNear(Vector3fc actual, float x, float y, float z) {
        assertThat(actual.distance(x, y, z)).as("distance of %s", actual).isLessThan(1e-5f);
    }

    private static Vector3f drawnPosition(Actor actor) {
        return actor.drawnMatrix(new Matrix4f()).getTranslation(new Vector3f());
    }

    private Actor childOfTurnedParent() {
        world.spawn(ActorSpec.of("parent")
                .at(new Vector3f(10, 0, 0))
                .rotated(QUARTER_TURN)
                .scaled(new Vector3f(2)));
        return world.spawn(ActorSpec.of("child").childOf("parent").at(new Vector3f(1, 0, 0)));
    }

    @Test
    void aPoseListAgreesWithItsActorsAlsoWhenTheirSlotsAreReused() {
        Actor dying = world.spawn(ActorSpec.of("dying").at(new Vector3f(1)));
        Actor blended = world.spawn(ActorSpec.of("blended").scaled(new Vector3f(1, 2, 3)));
        Actor child = world.spawn(ActorSpec.of("child").childOf("blended").at(new Vector3f(2)));
        List<Actor> actors = List.of(dying, blended, child);
        PoseList list = new PoseList();
        actors.forEach(actor -> list.set(actors.indexOf(actor), actor));
        blended.setDrawnPose(new Vector3f(3), new Quaternionf().rotationY(1));
        dying.setDrawnPose(new Vector3f(4), new Quaternionf());
        dying.destroy();
        frame();
        Actor heir = world.spawn(ActorSpec.of("heir").at(new Vector3f(5)));

        assertThat(heir.drawnMatrix(new Matrix4f()).m30()).isEqualTo(5);
        assertThat(list.drawnMatrix(0, new Matrix4f()).m30()).isEqualTo(1);
        assertThat(list.drawnMatrix(1, new Matrix4f()).m30()).isEqualTo(3);
        assertThat(actors)
                .allMatch(actor -> list.drawnMatrix(actors.indexOf(actor), new Matrix4f())
                        .equals(actor.drawnMatrix(new Matrix4f())));
    }

    @Test
    void aChildsPoseIsRelativeToItsParent() {
        Actor child = childOfTurnedParent();

        assertNear(child.position(new Vector3f()), 10, 0, -2);
        assertNear(child.matrix(new Matrix4f()).transformPosition(new Vector3f(1, 0, 0)), 10, 0, -4);
        assertNear(child.rotation(new Quaternionf()).transform(new Vector3f(1, 0, 0)), 0, 0, -1);
    }

    @Test
    void aChildCanBePlacedInWorldSpace() {
        Actor child = childOfTurnedParent();

        child.setPosition(new Vector3f(1, 2, 3));
        child.setRotation(new Quaternionf());

        assertNear(child.position(new Vector3f()), 1, 2, 3);
        assertNear(child.rotation(new Quaternionf()).transform(new Vector3f(1, 0, 0)), 1, 0, 0);
    }

    @Test
    void turningIsAboutTheActorsOwnAxesAndDoesNotDrift() {
        Actor actor = world.spawn(ActorSpec.of("a").rotated(new Quaternionf().rotationX((float) Math.PI / 2)));

        actor.rotate(QUARTER_TURN);
        assertNear(actor.rotation(new Quaternionf()).transform(new Vector3f(1, 0, 0)), 0, 1, 0);

        Quaternionf small = new Quaternionf().rotationXYZ(0.01f, 0.02f, 0.03f);
        IntStream.range(0, 200_000).forEach(i -> actor.rotate(small));
        assertThat(actor.rotation(new Quaternionf()).lengthSquared()).isCloseTo(1, within(2e-6f));
    }

    @Test
    void theDrawnPoseCarriesTheChildrenUntilATeleport() {
        Actor child = childOfTurnedParent();
        Actor parent = child.parent().orElseThrow();

        parent.setDrawnPose(new Vector3f(9, 0, 0), QUARTER_TURN);
        parent.setSimulatedPose(new Vector3f(11, 0, 0), QUARTER_TURN);
        assertNear(drawnPosition(child), 9, 0, -2);

        parent.setPosition(new Vector3f(50, 0, 0));
        assertNear(drawnPosition(child), 50, 0, -2);
    }

    @Test
    void listenersHearOfTeleportsAndOfTheirAncestorsMovesButNotOfTheirOwnSimulation() {
        ComponentSpec ear = logging(
                "ear", context -> context.onMoved(() -> log.add(context.actor().name())));
        Actor parent = world.spawn(ActorSpec.of("parent").with(ear));
        world.spawn(ActorSpec.of("child").childOf("parent").with(ear));
        log.clear();

        parent.setSimulatedPose(new Vector3f(1), QUARTER_TURN);
        parent.rotate(QUARTER_TURN);

        assertThat(log).containsExactly("child", "parent", "child");
    }

    @Test
    void aValueThatWouldPoisonTheSimulationIsRefusedByName() {
        Actor actor = world.spawn(ActorSpec.of("ball"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.setPosition(new Vector3f(Float.NaN)))
                .withMessageContaining("\"ball\"");
        assertThatIllegalArgumentException().isThrownBy(() -> actor.setRotation(new Quaternionf(0, 0, 0, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> actor.setLocalScale(new Vector3f(1, 0, 1)));
    }

    @Test
    void aDeadActorKeepsItsPoseAndNeverMovesTheNewOwnerOfItsSlot() {
        Actor dead = world.spawn(ActorSpec.of("dead").at(new Vector3f(1)));
        dead.destroy();
        Actor heir = world.spawn(ActorSpec.of("heir").at(new Vector3f(2)));

        dead.setPosition(new Vector3f(3));

        assertNear(dead.position(new Vector3f()), 1, 1, 1);
        assertNear(heir.position(new Vector3f()), 2, 2, 2);
    }
}
