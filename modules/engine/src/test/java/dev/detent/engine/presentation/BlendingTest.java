package dev.detent.engine.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.KeepPose;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Where presentations draw the actors. Each test starts a quarter of the way into a frame. */
class BlendingTest extends PresentationFixture {
    private Actor parent;
    private Actor child;
    private Actor other;

    @BeforeEach
    void startBetweenTwoFrames() {
        start("'actors': [{'name': 'p', 'children': [{'name': 'c', 'position': [2, 0, 0]}]},"
                + " {'name': 'o', 'position': [100, 0, 0]}]");
        parent = actor("p");
        child = actor("p/c");
        other = actor("o");
        advance(22.5);
    }

    @Test
    void aMoveIsDrawnOnItsWayAndThenStays() {
        frame(() -> parent.setPosition(x(8)));
        assertDrawnAt(parent, 2);
        assertDrawnAt(child, 4);
        assertThat(parent.position(new Vector3f()).x).isEqualTo(8);

        advance(5);
        assertDrawnAt(child, 8);

        advance(5);
        assertDrawnAt(parent, 8);
        assertDrawnAt(child, 10);
    }

    @Test
    void ofSeveralFramesTheLastTwoAreBlended() {
        eachFrame(tick -> other.setPosition(x(tick.frame())));

        advance(30);

        assertDrawnAt(other, 4.25f);
    }

    @Test
    void aChildOfATurningParentKeepsItsDistance() {
        frame(() -> parent.setRotation(new Quaternionf().rotationY((float) Math.PI / 2)));
        advance(2.5);

        Vector3f place = drawn(child).getTranslation(new Vector3f());
        assertThat(place.distance((float) Math.sqrt(2), 0, (float) -Math.sqrt(2)))
                .isLessThan(1e-4f);
    }

    @Test
    void aRotationTakesTheShorterWay() {
        frame(() -> other.setRotation(new Quaternionf().rotationY((float) Math.toRadians(340))));
        advance(2.5);

        assertThat(Math.toDegrees(Math.atan2(drawn(other).m20(), drawn(other).m22())))
                .isCloseTo(-10, within(1e-3));
    }

    @Test
    void aScaleIsBlendedUnlessItChangesItsSign() {
        frame(() -> parent.setLocalScale(new Vector3f(5, -1, 1)));

        assertThat(drawn(parent).m00()).isEqualTo(2);
        assertThat(drawn(parent).m11()).isEqualTo(-1);
        assertDrawnAt(child, 4);
    }

    @Test
    void aTeleportSnapsTheActorAndItsDescendantsForOneFrame() {
        frame(() -> {
            child.setLocalPosition(x(3));
            parent.teleport(x(40), new Quaternionf());
            other.setPosition(x(104));
        });
        assertDrawnAt(parent, 40);
        assertDrawnAt(child, 43);
        assertDrawnAt(other, 101);

        frame(() -> parent.setPosition(x(44)));
        assertDrawnAt(parent, 41);
    }

    @Test
    void aTeleportBetweenFramesShowsAtOnce() {
        other.teleport(x(7), new Quaternionf());

        advance(1);
        assertDrawnAt(other, 7);
        advance(10);
        assertDrawnAt(other, 7);
    }

    @Test
    void anActorThatIsSpawnedAndThenPlacedIsDrawnOnlyAtTheSecondPlace() {
        frame(other::destroy);
        frame(() -> engine.world().spawn(ActorSpec.of("new").at(x(-50))).setPosition(x(9)));
        assertDrawnAt(actor("new"), 9);

        engine.world().spawn(ActorSpec.of("between").at(x(-50)));
        frame(() -> actor("between").setPosition(x(9)));
        assertDrawnAt(actor("between"), 9);
    }

    @Test
    void actorsThatReuseSlotsOrFillNewPagesAreNotBlendedFromOthers() {
        List<Actor> crowd = new ArrayList<>();
        for (int round = 1; round <= 4; round++) {
            float place = round;
            frame(() -> {
                crowd.forEach(Actor::destroy);
                crowd.clear();
                IntStream.range(0, 600)
                        .forEach(i ->
                                crowd.add(engine.world().spawn(ActorSpec.of("n").at(x(place)))));
            });

            assertThat(crowd).allMatch(actor -> drawn(actor).m30() == place);
        }
    }

    @Test
    void aNewParentSnaps() {
        frame(() -> child.attachTo(other, KeepPose.WORLD));
        assertDrawnAt(child, 2);

        frame(() -> child.detach(KeepPose.LOCAL));
        assertDrawnAt(child, -98);
    }

    @Test
    void movesThroughChunksAreBlended() {
        other.addComponent(ComponentSpec.of("log", Logger.class, context -> new Logger(context, log)));
        advance(20);

        frame(() -> engine.world().forEachChunk(Logger.class, chunk -> chunk.positions()[0] += 4));

        assertDrawnAt(other, 101);
    }

    @Test
    void aDrawnPoseFromAFrameIsBlendedAndLastsUntilTheActorMoves() {
        frame(() -> parent.setDrawnPose(x(8), new Quaternionf()));
        assertDrawnAt(child, 4);

        advance(20);
        assertDrawnAt(child, 10);

        frame(() -> parent.setPosition(x(0)));
        assertDrawnAt(parent, 6);
    }

    @Test
    void aDrawnPoseFromAPresentationIsExactAndLastsForThatPresentation() {
        inNextPresentation(() -> {
            assertDrawnAt(child, 4);
            parent.setDrawnPose(x(30), new Quaternionf());
        });
        frame(() -> parent.setPosition(x(8)));
        assertDrawnAt(child, 32);

        advance(2.5);
        assertDrawnAt(child, 6);
    }

    @Test
    void aChangeBetweenFramesReplacesTheDrawnPoseFromAPresentation() {
        eachPresentation(tick -> Stream.of(other, child).forEach(each -> each.setDrawnPose(x(30), new Quaternionf())));
        engine.runFrames(1, 100);

        other.setPosition(x(1));
        parent.setPosition(x(1));
        assertDrawnAt(other, 1);
        assertDrawnAt(child, 3);

        engine.runFrames(1, 100);
        other.setDrawnPose(x(2), new Quaternionf());
        assertDrawnAt(other, 2);
    }

    @Test
    void aDrawnPoseFromAPresentationChangesNoBitOfLaterMoves() {
        Actor twin = engine.world().spawn(ActorSpec.of("twin"));
        eachPresentation(tick -> other.setDrawnPose(x(30), new Quaternionf()));
        eachFrame(tick -> Stream.of(other, twin).forEach(each -> {
            each.setPose(x(0.1f * tick.frame()), new Quaternionf(0.1f, 0.2f, 0.3f, tick.frame()));
            each.setRotation(each.rotation(new Quaternionf()).rotateX(0.7f));
            each.rotate(new Quaternionf().rotationXYZ(1, 2, tick.frame()));
        }));

        for (int frame = 0; frame < 50; frame++) {
            advance(10);
            assertThat(other.matrix(new Matrix4f())).isEqualTo(twin.matrix(new Matrix4f()));
        }
    }

    @Test
    void inAFrameTheDrawnMatrixNeverDependsOnPresentations() {
        eachPresentation(tick -> {
            parent.setDrawnPose(x(-77), new Quaternionf());
            drawn(child);
        });
        List<Float> seen = new ArrayList<>();
        plugin.onFrameStart(() -> seen.add(drawn(child).m30()));
        eachFrame(tick -> parent.setPosition(x(tick.frame())));

        DoubleStream.of(3, 3, 3, 21, 1, 8).forEach(this::advance);

        assertThat(seen).containsExactly(2f, 5f, 6f, 7f);
    }

    @Test
    void runFrameShowsItsFrameUnblended() {
        inNextFrame(() -> parent.setPosition(x(8)));

        engine.runFrames(1, 100);

        assertDrawnAt(parent, 8);
    }

    private void frame(Runnable action) {
        inNextFrame(action);
        assertThat(advance(10)).isOne();
    }
}
