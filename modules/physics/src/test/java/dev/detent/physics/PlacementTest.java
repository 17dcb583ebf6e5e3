package dev.detent.physics;

import static dev.detent.physics.EngineFixture.WEIGHTLESS;
import static dev.detent.physics.EngineFixture.actor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Named.named;

import dev.detent.world.Actor;
import dev.detent.world.Rotations;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Where a body's actor may be put. */
class PlacementTest {
    private static final Vector3f TOO_FAR = new Vector3f(2e6f, 0, 0);
    private static final Quaternionf HALF_TURN = Rotations.aboutY((float) Math.PI);

    /** A half turn of the base swings the tip, which is at the origin, out to 1,200 km. */
    private static final String CRANE = WEIGHTLESS + "'actors': ["
            + actor("base", "'position': [6e5, 0, 0],", "'motion': 'kinematic'") + ","
            + "{'name': 'arm', 'parent': 'base'},"
            + actor("tip", "'parent': 'arm', 'position': [-6e5, 0, 0], 'scale': 100,", "'velocity': [1, 0, 0]") + "]";

    static Stream<Named<Consumer<EngineFixture>>> refusedMoves() {
        return Stream.of(
                named("position", rig -> find(rig, "tip").setPosition(TOO_FAR)),
                named("local position", rig -> find(rig, "tip").setLocalPosition(TOO_FAR)),
                named("scale up", rig -> find(rig, "tip").setLocalScale(new Vector3f(1e5f))),
                named("scale down", rig -> find(rig, "tip").setLocalScale(new Vector3f(1e-5f))),
                named("parent's position", rig -> find(rig, "arm").setPosition(TOO_FAR)),
                named("parent's rotation", rig -> find(rig, "arm").setRotation(HALF_TURN)),
                named("parent's local rotation", rig -> find(rig, "arm").setLocalRotation(HALF_TURN)),
                named("parent's turn", rig -> find(rig, "base").rotate(HALF_TURN)),
                named("parent's scale", rig -> find(rig, "base").setLocalScale(new Vector3f(1, 200, 1))),
                named("parent's simulation", rig -> find(rig, "arm").setSimulatedPose(TOO_FAR, HALF_TURN)),
                named(
                        "parent's teleport",
                        rig -> rig.body("base").teleport(new Vector3f(-9e5f, 0, 0), Rotations.aboutY(0.1f))));
    }

    @ParameterizedTest
    @MethodSource("refusedMoves")
    void aMoveThatABodyCannotFollowIsRefusedAndChangesNothing(Consumer<EngineFixture> move) {
        try (EngineFixture rig = new EngineFixture(CRANE)) {
            rig.run(3);
            List<Object> before = state(rig);

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> move.accept(rig))
                    .withMessageContaining("the body of actor \"tip\"");

            assertThat(state(rig)).isEqualTo(before);
            assertThat(rig.run(1)).noneMatch(command -> command.matches("(teleport|move|shape).*"));
        }
    }

    @Test
    void aTeleportIsJudgedByWhereItEnds() {
        try (EngineFixture rig = new EngineFixture(CRANE)) {
            rig.body("base").teleport(new Vector3f(-6e5f, 0, 0), HALF_TURN);

            assertThat(rig.x("tip")).isBetween(-1f, 1f);
        }
    }

    @Test
    void aShearedBodyIsWarnedOfOnceWithItsPlace() {
        String scene = "'actors': [{'name': 'wide', 'scale': [3, 1, 1]},\n"
                + actor("square", "'parent': 'wide', 'rotation': [20, 0, 0],", "'motion': 'static'") + ",\n"
                + actor("slanted", "'parent': 'wide', 'rotation': [0, 0, 30],", "'motion': 'static'") + "]";
        try (EngineFixture rig = new EngineFixture(scene)) {
            find(rig, "slanted").rotate(Rotations.aboutZ(0.1f));
            find(rig, "square").setLocalRotation(Rotations.aboutY((float) Math.PI / 2));
            rig.run(2);
            assertThat(rig.warnings).singleElement().asString().contains("s.json:4:", "\"slanted\"", "sheared");

            find(rig, "square").rotate(Rotations.aboutY(0.1f));
            assertThat(rig.warnings).hasSize(2).last().asString().contains("s.json:3:", "\"square\"");
        }
    }

    @Test
    void aTurnThatLeavesTheScaleAsItIsMakesNoNewShape() {
        String scene = "'actors': [{'name': 'tall', 'scale': [1.1, 0.3, 1.1]},"
                + actor("top", "'parent': 'tall',", "'motion': 'kinematic'") + "]";
        try (EngineFixture rig = new EngineFixture(scene)) {
            rig.run(1);
            for (int i = 0; i < 20; i++) {
                find(rig, "top").rotate(Rotations.aboutY(0.1f));

                assertThat(rig.run(1)).noneMatch(command -> command.startsWith("shape"));
            }
        }
    }

    private static Actor find(EngineFixture rig, String name) {
        return rig.engine.world().actor(name);
    }

    private static List<Object> state(EngineFixture rig) {
        Actor tip = find(rig, "tip");
        return List.of(rig.engine.stateHash(), tip.matrix(new Matrix4f()), tip.drawnMatrix(new Matrix4f()));
    }
}
