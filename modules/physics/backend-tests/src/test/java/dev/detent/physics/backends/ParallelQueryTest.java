package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.Hit;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.WorkerPool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Queries from parallel functions. */
@OnEachBackend
class ParallelQueryTest {
    private static final int AGENTS = 96;
    private static final TickAccess QUERIES = TickAccess.ownFields().reads(Physics.class);
    private static final Vector3f DOWN = new Vector3f(0, -1, 0);
    private static final Shape HULL = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);

    @Parameter
    String backend;

    @ParameterizedTest
    @EnumSource(names = {"PRE_PHYSICS", "DURING_PHYSICS", "POST_PHYSICS"})
    void theyFindWhatTheGameThreadFindsAtEveryWorkerCount(TickGroup group) {
        List<String> expected = play(Engine.builder().workers(0), group, QUERIES.onGameThread(), 0);
        assertThat(String.join("", expected)).contains("b17", "floor");
        for (int workers : new int[] {0, 2}) {
            assertThat(play(Engine.builder().workers(workers), group, QUERIES, 0))
                    .isEqualTo(expected);
        }
    }

    @Test
    void earlierQueriesChangeNoResult() {
        List<String> all = play(Engine.builder().workers(2), TickGroup.POST_PHYSICS, QUERIES, 0);
        assertThat(all)
                .endsWith(play(Engine.builder().workers(2), TickGroup.POST_PHYSICS, QUERIES, 10)
                        .toArray(String[]::new));
    }

    @Test
    void enginesThatSharePoolThreadsCookManyHullsAndCloseWhileOthersRun() {
        try (WorkerPool pool = WorkerPool.of(3)) {
            List<Float> expected = sweepHulls(Engine.builder().workers(0));
            assertThat(expected).doesNotHaveDuplicates();
            Runnable game = () -> {
                for (int i = 0; i < 3; i++) {
                    assertThat(sweepHulls(Engine.builder().workers(pool))).isEqualTo(expected);
                }
            };
            CompletableFuture<Void> other = CompletableFuture.runAsync(game, task -> new Thread(task).start());
            game.run();
            other.join();
        }
    }

    @Test
    void aBodyThatAnEarlierFunctionHasRemovedIsNotFound() {
        try (BackendFixture game = new BackendFixture(
                Engine.builder().workers(2), backend, "", FLOOR, body("ball", "0, 2, 0", "'sphere': 1"))) {
            Body[] found = new Body[AGENTS];
            game.once(TickGroup.PRE_PHYSICS, () -> game.actor("ball").removeComponent(game.body("ball")));
            for (int i = 0; i < AGENTS; i++) {
                int agent = i;
                game.each(
                        TickSpec.in(TickGroup.START_PHYSICS)
                                .beforeSet(Physics.START_SET)
                                .declaring(QUERIES),
                        tick -> found[agent] = game.physics
                                .raycast(new Vector3f(0, 9, 0), DOWN, 20, QueryFilter.solids())
                                .orElseThrow()
                                .body());
            }
            game.run(1);
            assertThat(found).containsOnly(game.body("floor"));
        }
    }

    @Test
    void aFunctionThatDoesNotDeclareThemIsRefused() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR)) {
            game.each(
                    TickSpec.in(TickGroup.PRE_PHYSICS).declaring(TickAccess.ownFields()),
                    tick -> look(game.physics, 0));
            assertThatThrownBy(() -> game.run(1)).hasMessageContainingAll("Physics.raycast", "reads(Physics.class)");
        }
    }

    private List<String> play(Engine.Builder builder, TickGroup group, TickAccess access, int quietFrames) {
        String[] actors = IntStream.rangeClosed(0, 40)
                .mapToObj(i -> i == 40
                        ? FLOOR
                        : body(
                                "b" + i,
                                1.5 * (i % 20) + ", " + (1 + 0.07 * i) + ", " + 2 * (i / 20),
                                i % 2 == 0 ? "'sphere': 0.5" : "'box': [1, 1, 1], 'angularVelocity': [0, 40, 0]"))
                .toArray(String[]::new);
        List<String> log = new ArrayList<>();
        try (BackendFixture game = new BackendFixture(builder, backend, "", actors)) {
            game.run(quietFrames);
            String[] seen = new String[AGENTS];
            for (int i = 0; i < AGENTS; i++) {
                int agent = i;
                game.each(TickSpec.in(group).declaring(access), tick -> seen[agent] = look(game.physics, agent));
            }
            for (int frame = quietFrames; frame < 14; frame++) {
                game.run(1);
                log.addAll(List.of(seen));
            }
        }
        return log;
    }

    /** There are more hulls than a thread keeps cooked. */
    private List<Float> sweepHulls(Engine.Builder builder) {
        Float[] distances = new Float[AGENTS];
        try (BackendFixture game = new BackendFixture(builder, backend, "", FLOOR)) {
            for (int i = 0; i < AGENTS; i++) {
                int agent = i;
                Shape hull = Shape.hull(0, 0, 0, 1, 0, 0, 0, -1 - 0.05f * i, 0, 0, 0, 1);
                game.each(
                        TickSpec.in(TickGroup.DURING_PHYSICS).declaring(QUERIES),
                        tick -> distances[agent] = game.physics
                                .sweep(hull, new Vector3f(0, 9, 0), new Quaternionf(), DOWN, 20, QueryFilter.solids())
                                .orElseThrow()
                                .distance());
            }
            game.run(3);
        }
        return List.of(distances);
    }

    private static String look(Physics physics, int agent) {
        Vector3f eye = new Vector3f(0.3f * agent - 2, 1.3f, agent % 3);
        Vector3f way = new Vector3f(1, -0.01f * (agent % 11), 0.02f * (agent % 5));
        QueryFilter filter =
                QueryFilter.solids().where(body -> !body.actor().name().endsWith("3"));
        Shape shape = agent % 2 == 0 ? HULL : new Shape.Capsule(0.2f, 1);
        List<Hit> hits = new ArrayList<>();
        physics.raycast(eye, way, agent % 2 == 0 ? 20 : 200, filter).ifPresent(hits::add);
        hits.addAll(physics.raycastAll(eye, way, 100, filter));
        physics.sweep(shape, eye, new Quaternionf(), way, 30, filter).ifPresent(hits::add);
        return hits.stream()
                        .map(hit -> hit + " " + hit.point(new Vector3f()).hashCode() + " "
                                + hit.normal(new Vector3f()).hashCode())
                        .toList()
                + " "
                + physics.overlap(shape, eye, new Quaternionf(), filter).stream()
                        .map(body -> body.actor().name())
                        .toList();
    }
}
