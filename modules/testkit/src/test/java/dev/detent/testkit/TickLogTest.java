package dev.detent.testkit;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.NEWLY_SPAWNED;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(DetentExtension.class)
class TickLogTest {
    private TestEngine game;
    private TickLog log;

    @BeforeEach
    void start(Engines engines) {
        game = engines.empty()
                .plugin("p", context -> {
                    TickRegistry ticks = context.ticks();
                    TickHandle late = ticks.register(TickSpec.in(POST_PHYSICS).named("late"), tick -> {});
                    ticks.register(TickSpec.in(PRE_PHYSICS).named("demoted").after(late), tick -> {});
                    ticks.register(TickSpec.in(PRE_PHYSICS).named("slow").every(ofMillis(100)), tick -> {});
                    ticks.register(TickSpec.in(DURING_PHYSICS).named("worker").anyThread(), tick -> {});
                    TickHandle victim =
                            ticks.register(TickSpec.in(POST_UPDATE_WORK).named("victim"), tick -> {});
                    ticks.register(TickSpec.in(POST_PHYSICS).named("killer"), tick -> {
                        if (tick.frame() == 2) {
                            victim.unregister();
                            ticks.register(TickSpec.in(PRE_PHYSICS).named("newcomer"), spawned -> {});
                        }
                    });
                })
                .start();
        log = game.recordTicks();
    }

    @DeterministicTest(workers = 2, seeds = 1)
    void orderGroupsFramesAndDeltasAreThoseOfTheRealCalls() {
        game.stepBy(ofMillis(32), ofMillis(390), ofMillis(32));

        log.assertOrder("slow", "worker", "late", "demoted");
        log.assertGroup("demoted", POST_PHYSICS);
        log.assertFrames("victim", 1);
        log.assertDeltas("slow", ofMillis(32), ofMillis(390), ofMillis(32));
        assertThat(log.of("slow")).map(RecordedTick::missedPeriods).containsExactly(0L, 2L, 0L);
        assertThat(log.of("newcomer")).map(RecordedTick::group).containsExactly(NEWLY_SPAWNED, PRE_PHYSICS);
        assertThat(log.of("late")).map(RecordedTick::owner).containsOnly("p");
        assertThat(log.all()).hasSize((int) game.engine().tickCount());
    }

    @Test
    void deltasMayDifferByTheNanosecondThatKeepsAFixedRateExact() {
        Duration sixtieth = ofSeconds(1).dividedBy(60);
        game.step(1);
        log.clear();
        game.step(2);

        log.assertDeltas("late", sixtieth, sixtieth);
    }

    @Test
    void eachAssertionFailsWithWhatHappened() {
        game.stepBy(ofMillis(50), ofMillis(50), ofMillis(50));

        assertFails(() -> log.assertOrder("demoted", "late"), "In frame 1, \"late\" (POST_PHYSICS) ran before");
        assertFails(() -> log.assertGroup("demoted", PRE_PHYSICS), "frame 1", "but was: <POST_PHYSICS>");
        assertFails(() -> log.assertFrames("slow", 1, 2), "but was: <[1, 3]>");
        assertFails(() -> log.assertDeltas("slow", ofMillis(50)), "but was: <[50 ms, 100 ms]>");
    }

    @Test
    void noAssertionPassesForWantOfTicks() {
        game.step(3);

        assertFails(() -> log.assertGroup("laet", POST_PHYSICS), "did you mean \"late\"");
        assertFails(() -> log.assertFrames("absent"), "No such tick");
        assertFails(() -> log.assertOrder("newcomer", "victim"), "never ticked in the same frame");
    }

    private static void assertFails(Runnable assertion, String... words) {
        assertThatThrownBy(assertion::run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }
}
