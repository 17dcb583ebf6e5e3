package dev.detent.physics.backends;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.physics.Joint;
import dev.detent.world.Actor;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example scenes run unchanged on every backend, and always to the same state. */
@OnEachBackend
class ExamplesTest {
    @Parameter
    String backend;

    private Engine start(String example, Engine.Builder builder) {
        return BackendFixture.start(
                builder.scene(Path.of(System.getProperty("detent.root"), "examples", example)), backend);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joints.json", "course.json", "car.json"})
    void theHashIsTheSameAtEveryWorkerCountAndInEveryTickOrder(String example) {
        Set<String> hashes = new HashSet<>();
        for (int workers : new int[] {0, 1, 3}) {
            try (Engine engine =
                    start(example, Engine.builder().workers(workers).shuffle(workers))) {
                String before = engine.stateHash();
                engine.runFrames(240, 60);
                assertThat(engine.stateHash()).isNotEqualTo(before);
                hashes.add(engine.stateHash());
            }
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void fixedStepsGiveTheSameStateAtEveryFrameRate() {
        Set<String> hashes = new HashSet<>();
        for (int hertz : new int[] {30, 60, 144}) {
            try (Engine engine = start("joints.json", Engine.builder())) {
                engine.runFrames(3 * hertz, hertz);
                hashes.add(engine.stateHash());
            }
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void enginesOnTwoThreadsDoNotDisturbEachOther() {
        Function<String, String> play = example -> {
            try (Engine engine = start(example, Engine.builder().workers(1))) {
                engine.runFrames(240, 60);
                return engine.stateHash();
            }
        };
        String joints = play.apply("joints.json");
        String course = play.apply("course.json");

        CompletableFuture<String> other = CompletableFuture.supplyAsync(() -> play.apply("joints.json"));
        do {
            assertThat(play.apply("course.json")).isEqualTo(course);
        } while (!other.isDone());
        assertThat(other.join()).isEqualTo(joints);
    }

    @Test
    void theCarCrossesTheHillsUprightAndBreaksTheGate() {
        try (Engine engine = start("car.json", Engine.builder())) {
            Actor chassis = engine.world().findActor("chassis").orElseThrow();
            Joint gate = engine.world().findActor("gate").orElseThrow().component(Joint.class);
            Vector3f at = new Vector3f();
            float highest = 0;

            for (int frame = 0; frame < 900 && chassis.position(at).x < 28; frame++) {
                assertThat(at.x > 23 || gate.isAlive()).isTrue();
                assertThat(chassis.rotation(new Quaternionf()).transform(new Vector3f(0, 1, 0)).y)
                        .isGreaterThan(0.9f);
                highest = Math.max(highest, at.y);
                engine.runFrames(1, 60);
            }

            assertThat(at.x).isGreaterThanOrEqualTo(28);
            assertThat(at.y).isBetween(0.7f, 1.5f);
            assertThat(highest).isGreaterThan(1.7f);
            assertThat(gate.isBroken()).isTrue();
        }
    }

    @Test
    void theCharacterFinishesTheCourseWithEveryCoin() {
        try (Engine engine = start("course.json", Engine.builder())) {
            assertThat(engine.world().actors())
                    .filteredOn(actor -> actor.name().startsWith("coin"))
                    .hasSize(9);

            engine.runFrames(900, 60);

            assertThat(engine.world().actors()).noneMatch(actor -> actor.name().startsWith("coin"));
            assertThat(engine.world().findActor("hero").orElseThrow().position(new Vector3f()).x)
                    .isGreaterThan(12);
        }
    }
}
