package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Hit;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachBackend
class QueryTest {
    private static final Vector3fc ORIGIN = new Vector3f();
    private static final Vector3fc EAST = new Vector3f(7, 0, 0);
    private static final QueryFilter SOLIDS = QueryFilter.solids();

    @Parameter
    String backend;

    private BackendFixture row() {
        return new BackendFixture(
                backend,
                WEIGHTLESS + ", 'layers': ['glass']",
                body("self", "0, 0, 0", "'sphere': 1"),
                body("mist", "3, 0, 0", "'box': [1, 1, 1], 'trigger': true"),
                body("pane", "5, 0, 0", "'box': [1, 1, 1], 'motion': 'static', 'layer': 'glass'"),
                body(
                        "wall",
                        "8, 0, 0",
                        "'motion': 'static', 'compound': [{'box': [1, 1, 1]}, {'sphere': 0.4,"
                                + " 'position': [2, 0, 0]}]"));
    }

    @Test
    void aRayGivesTheNearestBodyThatItsFilterSeesEvenBeforeTheFirstFrame() {
        try (BackendFixture game = row()) {
            Hit hit = game.physics
                    .raycast(ORIGIN, EAST, Float.POSITIVE_INFINITY, SOLIDS)
                    .orElseThrow();

            assertThat(hit.body()).isSameAs(game.body("pane"));
            assertThat(hit.distance()).isCloseTo(4.5f, within(1e-3f));
            assertThat(hit.point(new Vector3f()).x).isCloseTo(4.5f, within(1e-3f));
            assertThat(hit.normal(new Vector3f()).x).isCloseTo(-1, within(1e-3f));
            assertThat(along(game, SOLIDS.withTriggers(true))).containsExactly("mist", "pane", "wall");
            assertThat(along(game, SOLIDS.withMask(game.physics.mask("default"))))
                    .containsExactly("wall");
            assertThat(along(game, SOLIDS.without(game.body("wall")))).containsExactly("pane");
            assertThat(along(game, SOLIDS.withMask(0))).isEmpty();
            assertThat(game.physics.raycast(ORIGIN, EAST, 4, SOLIDS)).isEmpty();
        }
    }

    @Test
    void sweepsAndOverlapsTakeTheirShapesSizeIntoAccount() {
        try (BackendFixture game = row()) {
            Shape ball = new Shape.Sphere(0.25f);
            Quaternionf still = new Quaternionf();

            assertThat(game.physics
                            .sweep(ball, ORIGIN, still, EAST, 20, SOLIDS)
                            .orElseThrow()
                            .distance())
                    .isZero();
            assertThat(game.physics
                            .sweep(ball, ORIGIN, still, EAST, 20, SOLIDS.without(game.body("self")))
                            .orElseThrow()
                            .distance())
                    .isCloseTo(4.25f, within(0.01f));
            assertThat(game.physics.overlap(new Shape.Box(10, 1, 1), new Vector3f(7, 0, 0), still, SOLIDS))
                    .containsExactly(game.body("pane"), game.body("wall"));
        }
    }

    @Test
    void aDestroyedActorIsUnseenAtOnceAndASpawnIsSeenFromTheNextFrame() {
        try (BackendFixture game = row()) {
            List<List<String>> seen = new ArrayList<>();
            game.once(POST_PHYSICS, () -> {
                game.actor("pane").destroy();
                game.engine
                        .world()
                        .spawn(ActorSpec.of("new")
                                .at(new Vector3f(6, 0, 0))
                                .with(game.physics.body(BodySpec.of(new Shape.Sphere(0.3f)))));
                seen.add(along(game, SOLIDS));
            });
            game.run(1);
            game.once(PRE_PHYSICS, () -> seen.add(along(game, SOLIDS)));
            game.run(1);

            assertThat(seen).containsExactly(List.of("wall"), List.of("new", "wall"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aQueryDuringTheStepWaitsForItWhileActorsKeepTheirOldPoses(int workers) {
        String ball = body("ball", "10, 0, 0", "'sphere': 1, 'velocity': [60, 0, 0]");
        try (BackendFixture game = new BackendFixture(Engine.builder().workers(workers), backend, WEIGHTLESS, ball)) {
            List<Integer> leads = new ArrayList<>();
            game.each(TickSpec.in(DURING_PHYSICS), tick -> {
                float centre = game.physics
                                .raycast(ORIGIN, EAST, 999, SOLIDS)
                                .orElseThrow()
                                .distance()
                        + 1;
                leads.add(Math.round(centre - game.at("ball").x));
            });
            game.run(100);

            assertThat(leads).hasSize(100).containsOnly(1);
        }
    }

    @Test
    void aQueryWithBadArgumentsOrFromTheWrongPlaceThrows() {
        BackendFixture game = row();
        Vector3f nan = new Vector3f(Float.NaN);
        Shape ball = new Shape.Sphere(1);
        List<Runnable> wrong = List.of(
                () -> game.physics.raycast(nan, EAST, 1, SOLIDS),
                () -> game.physics.raycast(ORIGIN, ORIGIN, 1, SOLIDS),
                () -> game.physics.raycast(ORIGIN, EAST, Float.NaN, SOLIDS),
                () -> game.physics.raycast(ORIGIN, EAST, -1, SOLIDS),
                () -> game.physics.sweep(ball, ORIGIN, new Quaternionf(0, 0, 0, 0), EAST, 1, SOLIDS),
                () -> game.physics.overlap(game.body("wall").spec().shape(), ORIGIN, new Quaternionf(), SOLIDS));
        assertThat(wrong)
                .allSatisfy(query -> assertThatIllegalArgumentException().isThrownBy(query::run));

        game.each(TickSpec.in(PRE_PHYSICS).anyThread(), tick -> along(game, SOLIDS));
        assertThatThrownBy(() -> game.run(1)).rootCause().hasMessageContaining("any-thread");

        Body body = game.body("self");
        game.close();
        assertThatIllegalStateException().isThrownBy(() -> along(game, SOLIDS)).withMessageContaining("closed");
        assertThatIllegalStateException().isThrownBy(body::wake).withMessageContaining("\"self\"");
    }

    private static List<String> along(BackendFixture game, QueryFilter filter) {
        return game.physics.raycastAll(ORIGIN, EAST, 100, filter).stream()
                .map(hit -> hit.body().actor().name())
                .toList();
    }
}
