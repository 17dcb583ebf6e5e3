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
                named("position", fixture -> find(fixture, "tip").setPosition(TOO_FAR)),
                named("local position", fixture -> find(fixture, "tip").setLocalPosition(TOO_FAR)),
                named("scale up", fixture -> find(fixture, "tip").setLocalScale(new Vector3f(1e5f))),
                named("scale down", fixture -> find(fixture, "tip").setLocalScale(new Vector3f(1e-5f))),
                named("parent's position", fixture -> find(fixture, "arm").setPosition(TOO_FAR)),
                named("parent's rotation", fixture -> find(fixture, "arm").setRotation(HALF_TURN)),
                named("parent's local rotation", fixture -> find(fixture, "arm").setLocalRotation(HALF_TURN)),
                named("parent's turn", fixture -> find(fixture, "base").rotate(HALF_TURN)),
                named("parent's scale", fixture -> find(fixture, "base").setLocalScale(new Vector3f(1, 200, 1))),
                named("parent's simulation", fixture -> find(fixture, "arm").setSimulatedPose(TOO_FAR, HALF_TURN)),
                named(
                        "parent's teleport",
                        fixture -> fixture.body("base").teleport(new Vector3f(-9e5f, 0, 0), Rotations.aboutY(0.1f))));
    }

    @ParameterizedTest
    @MethodSource("refusedMoves")
    void aMoveThatABodyCannotFollowIsRefusedAndChangesNothing(Consumer<EngineFixture> move) {
        try (EngineFixture fixture = new EngineFixture(CRANE)) {
            fixture.run(3);
            List<Object> before = state(fixture);

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> move.accept(fixture))
                    .withMessageContaining("the body of actor \"tip\"");

            assertThat(state(fixture)).isEqualTo(before);
            assertThat(fixture.run(1)).noneMatch(command -> command.matches("(teleport|move|shape).*"));
        }
    }

    @Test
    void aTeleportIsJudgedByWhereItEnds() {
        try (EngineFixture fixture = new EngineFixture(CRANE)) {
            fixture.body("base").teleport(new Vector3f(-6e5f, 0, 0), HALF_TURN);

            assertThat(fixture.x("tip")).isBetween(-1f, 1f);
        }
    }

    @Test
    void aShearedBodyIsWarnedOfOnceWithItsPlace() {
        String scene = "'actors': [{'name': 'wide', 'scale': [3, 1, 1]},\n"
                + actor("square", "'parent': 'wide', 'rotation': [20, 0, 0],", "'motion': 'static'") + ",\n"
                + actor("slanted", "'parent': 'wide', 'rotation': [0, 0, 30],", "'motion': 'static'") + "]";
        try (EngineFixture fixture = new EngineFixture(scene)) {
            find(fixture, "slanted").rotate(Rotations.aboutZ(0.1f));
            find(fixture, "square").setLocalRotation(Rotations.aboutY((float) Math.PI / 2));
            fixture.run(2);
            assertThat(fixture.warnings).singleElement().asString().contains("s.json:4:", "\"slanted\"", "sheared");

            find(fixture, "square").rotate(Rotations.aboutY(0.1f));
            assertThat(fixture.warnings).hasSize(2).last().asString().contains("s.json:3:", "\"square\"");
        }
    }

    @Test
    void aTurnThatLeavesTheScaleAsItIsMakesNoNewShape() {
        String scene = "'actors': [{'name': 'tall', 'scale': [1.1, 0.3, 1.1]},"
                + actor("top", "'parent': 'tall',", "'motion': 'kinematic'") + "]";
        try (EngineFixture fixture = new EngineFixture(scene)) {
            fixture.run(1);
            for (int i = 0; i < 20; i++) {
                find(fixture, "top").rotate(Rotations.aboutY(0.1f));

                assertThat(fixture.run(1)).noneMatch(command -> command.startsWith("shape"));
            }
        }
    }

    private static Actor find(EngineFixture fixture, String name) {
        return fixture.engine.world().actor(name);
    }

    private static List<Object> state(EngineFixture fixture) {
        Actor tip = find(fixture, "tip");
        return List.of(fixture.engine.stateHash(), tip.matrix(new Matrix4f()), tip.drawnMatrix(new Matrix4f()));
    }
}
