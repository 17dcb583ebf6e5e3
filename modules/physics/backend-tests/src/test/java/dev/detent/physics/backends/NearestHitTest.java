package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.Body;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries for the nearest body skip those behind it, which must not change their answer. */
class NearestHitTest {
    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void theNearestHitIsTheFirstOfAllThatTheFilterAccepts(String backend) {
        // Two bodies stand in each place, so every hit has a tie, and every third is a trigger.
        String[] row = IntStream.range(0, 90)
                .mapToObj(i -> body(
                        "b" + (37 * i % 90),
                        (2 + i / 2) + ", 0, 0",
                        "'motion': 'static', 'box': [0.5, 1, 1], 'trigger': " + (i % 3 == 0)))
                .toArray(String[]::new);
        Vector3f origin = new Vector3f();
        Vector3f way = new Vector3f(1, 0, 0);
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, row)) {
            for (int from : new int[] {0, 3, 4, 11, 40, 46}) {
                List<Body> asked = new ArrayList<>();
                QueryFilter filter = QueryFilter.solids()
                        .where(body -> asked.add(body) && body.actor().position(new Vector3f()).x >= from);
                Body first =
                        game.physics.raycastAll(origin, way, 100, filter).get(0).body();

                asked.clear();
                assertThat(game.physics
                                .raycast(origin, way, 100, filter)
                                .orElseThrow()
                                .body())
                        .isSameAs(first);
                assertThat(asked).doesNotHaveDuplicates().endsWith(first);
                assertThat(game.physics
                                .sweep(new Shape.Sphere(0.1f), origin, new Quaternionf(), way, 100, filter)
                                .orElseThrow()
                                .body())
                        .isSameAs(first);
            }
            assertThat(game.physics.raycast(
                            origin, way, 100, QueryFilter.solids().where(body -> false)))
                    .isEmpty();
        }
    }
}
