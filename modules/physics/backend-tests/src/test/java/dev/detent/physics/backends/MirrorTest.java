package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Hit;
import dev.detent.physics.QueryFilter;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies under mirrored and stretched parents. */
@OnEachBackend
class MirrorTest {
    /** Each has a face in the plane x = 1, around the point (1, 0.7, 0.2), and nothing like it on another side. */
    private static final String[] SHAPES = {
        "'box': [2, 3, 0.5]",
        "'hull': [[1, 0.5, 0], [1, 2, 0], [1, 0.5, 1], [0.2, 0.5, 0]]",
        "'mesh': {'points': [[1, 0.5, 0], [1, 2, 0], [1, 0.5, 1]], 'triangles': [[0, 1, 2]]}",
        "'compound': [{'box': [0.3, 0.4, 0.5], 'position': [0.8, 0.7, 0.2], 'rotation': [0, 0, 90]}]"
    };

    @Parameter
    String backend;

    private static String under(String scale, String children) {
        return "{'name': 'p', 'scale': [" + scale + "], 'children': [" + children + "]}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1, 1, 1   | 10, 20, 30
            2, -2, -2  | 50, -70, 15
            -1, -1, -1 | 10, 20, 30
            3, 1, -0.5 | 90, 0, 90
            """)
    void aColliderIsWhereItsActorIsDrawn(String scale, String rotation) {
        for (String shape : SHAPES) {
            String child = "{'name': 'c', 'position': [1, 2, 3], 'rotation': [" + rotation + "], 'scale': [1, 2, 1],"
                    + " 'components': [{'type': 'body', 'motion': 'static', " + shape + "}]}";
            try (BackendFixture game = new BackendFixture(backend, "", under(scale, child))) {
                assertFaceIsAsDrawn(game);
            }
        }
    }

    @Test
    void aBodyThatTumblesUnderAStretchedMirrorKeepsItsSizeAndIsDrawnSo() {
        String child = BackendFixture.body("c", "0, 0, 0", SHAPES[0] + ", 'angularVelocity': [0, 0, 90]");
        List<String> warnings = new ArrayList<>();
        Engine.Builder builder = Engine.builder().workers(0).onWarning(warnings::add);
        try (BackendFixture game =
                new BackendFixture(builder, backend, WEIGHTLESS + ", 'mode': 'variable'", under("-3, 1, 1", child))) {
            for (int i = 0; i < 3; i++) {
                game.run(20);

                assertThat(game.actor("p/c").scale(new Vector3f()).distance(-3, 1, 1))
                        .isLessThan(1e-4f);
                assertFaceIsAsDrawn(game);
            }
            Matrix4f drawn = game.actor("p/c").drawnMatrix(new Matrix4f());
            assertThat(game.actor("p/c").matrix(new Matrix4f()).equals(drawn, 0.02f))
                    .isTrue();
            assertThat(warnings).singleElement().asString().contains("game.json:1:", "sheared");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'kind': 'hinge', 'anchor': [-0.5, 0, 0.2], 'axis': [1, 2, 0], 'limits': [0, 70],"
                        + " 'motor': {'speed': 200, 'torque': 50}",
                "'kind': 'slider', 'axis': [1, 2, 3], 'limits': [-0.5, 0.1]"
            })
    void aMirroredJointMovesAsTheMirrorImageOfThePlainOne(String joint) {
        Vector3f plain = placeOfAJoinedBody("1, 1, 1", joint);

        assertThat(plain.distance(1, 2, 3)).isGreaterThan(0.3f);
        assertThat(placeOfAJoinedBody("-1, 1, 1", joint).mul(-1, 1, 1).distance(plain))
                .isLessThan(0.02f);
        assertThat(placeOfAJoinedBody("-1, 1, -1", joint).mul(-1, 1, -1).distance(plain))
                .isLessThan(0.02f);
    }

    private Vector3f placeOfAJoinedBody(String scale, String joint) {
        String child = "{'name': 'c', 'position': [1, 2, 3], 'rotation': [10, 20, 30], 'components': ["
                + "{'type': 'body', 'box': [1, 1, 1]}, {'type': 'joint', " + joint + "}]}";
        try (BackendFixture game = new BackendFixture(backend, "", under(scale, child))) {
            game.run(60);
            return game.at("p/c");
        }
    }

    private static void assertFaceIsAsDrawn(BackendFixture game) {
        Matrix4f drawn = game.actor("p/c").drawnMatrix(new Matrix4f());
        Vector3f outwards = drawn.transformDirection(new Vector3f(1, 0, 0)).normalize();
        Vector3f from = drawn.transformPosition(new Vector3f(1, 0.7f, 0.2f)).add(outwards);

        assertThat(game.physics
                        .raycast(from, outwards.negate(), 9, QueryFilter.solids())
                        .map(Hit::distance))
                .hasValueSatisfying(distance -> assertThat(distance).isCloseTo(1, within(0.005f)));
    }
}
