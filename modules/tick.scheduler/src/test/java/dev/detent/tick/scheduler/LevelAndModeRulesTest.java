package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.NEWLY_SPAWNED;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class LevelAndModeRulesTest extends TickRuleFixture {
    @Test
    void w2AHiddenLevelsFunctionsAreIdleAndResumeAsIfEnabledAgain() {
        TickLevel cave = scheduler.mainCollection().newLevel("cave");
        timeline(PRE.inLevel(cave).every(ofSeconds(1)));
        add("stays off", PRE.inLevel(cave).disabled());

        frames(1, 10);
        cave.setVisible(false);
        frames(3, 10);
        cave.setVisible(true);
        frames(2, 10);

        assertThat(logged()).isEqualTo("1:10 5:10");
    }

    @Test
    void w2PrerequisitesWorkAcrossLevelsUntilOneIsUnloaded() {
        TickLevel cave = scheduler.mainCollection().newLevel("cave");
        TickHandle bat = add("bat", POST.inLevel(cave));
        add("hero", PRE.after(bat));
        cave.setVisible(false);
        assertThat(frame()).containsExactly("hero@POST_PHYSICS");

        cave.unload();

        assertThat(frame()).containsExactly("hero@PRE_PHYSICS");
        assertThat(bat.isRegistered()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> add("late", PRE.inLevel(cave)));
    }

    @Test
    void w3EachCollectionGetsAFullPassAndTimersBelongToTheFirst() {
        TickLevel menu = scheduler.newCollection("interface").newLevel("menu");
        add("button", PRE.inLevel(menu).anyThread().endingIn(POST_PHYSICS));
        add("fade", TickSpec.in(LAST_DEMOTABLE).inLevel(menu));
        add("camera", TickSpec.in(LAST_DEMOTABLE));
        scheduler.timers().start(TimerSpec.every(ofMillis(1)), timer -> log.add("timer"));

        assertThat(frame())
                .containsExactly("timer", "camera@LAST_DEMOTABLE", "button@PRE_PHYSICS", "fade@LAST_DEMOTABLE");
    }

    @Test
    void w3ANewcomerRunsInItsOwnCollectionsPassIfThatIsStillToCome() {
        TickLevel menu = scheduler.newCollection("interface").newLevel("menu");
        once(POST, () -> add("button", PRE.inLevel(menu)));
        once(PRE.inLevel(menu), () -> add("bullet", POST));

        assertThat(frame()).containsExactly("button@PRE_PHYSICS", "bullet@NEWLY_SPAWNED");
    }

    @Test
    void w3AnEdgeAcrossCollectionsIsRefusedAlsoThroughASet() {
        TickSpec other = PRE.inLevel(scheduler.newCollection("interface").newLevel("menu"));
        TickHandle hero = add("hero", PRE.memberOf("members").afterSet("followed"));
        add("fine", other.memberOf("members"));

        for (TickSpec crossing : List.of(
                other.after(hero), other.afterSet("members"), PRE.beforeSet("members"), other.memberOf("followed"))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> add("f", crossing))
                    .withMessageContaining("different level collections");
        }
        assertThat(frame()).hasSize(2);
    }

    @Test
    void w4InTimeOnlyFramesClocksAdvanceAndNothingRuns() {
        timeline(PRE);
        frames(1, 10);
        scheduler.timers().start(TimerSpec.after(ofMillis(5)), timer -> log.add("timer"));

        scheduler.setMode(FrameMode.TIME_ONLY);
        frames(2, 10);
        timeline(POST);
        frames(1, 10);
        scheduler.setMode(FrameMode.ALL);
        frames(1, 10);

        assertThat(logged()).isEqualTo("1:10 5:40 5:10 timer");
    }

    @Test
    void w4ViewportFramesRunOnlyWhatOptedIn() {
        add("gizmo", PRE.inViewports());
        add("gameplay", PRE);
        scheduler.setMode(FrameMode.VIEWPORTS_ONLY);

        assertThat(frame()).containsExactly("gizmo@PRE_PHYSICS");
    }

    @Test
    void w4ThePausedModeIsAPausedFrame() {
        add("menu", PRE.on(TickClock.UNPAUSED));
        add("gameplay", PRE);
        scheduler.setMode(FrameMode.PAUSED);

        assertThat(frame()).containsExactly("menu@PRE_PHYSICS");
        assertThat(scheduler.nowNanos(TickClock.GAME)).isZero();
    }

    @Test
    void w4AFunctionThatOptsOutOfServersIsIdleThere() {
        add("sparks", POST.notOnServers());
        assertThat(frame()).hasSize(1);

        rebuild(builder -> builder.dedicatedServer(true));
        add("rules", PRE.after(add("sparks", POST.notOnServers())));

        assertThat(frame()).containsExactly("rules@POST_PHYSICS");
    }

    @Test
    void w4OwnDilationScalesTheDeltaAndNotTheDeadlines() {
        TickHandle timed = timeline(PRE.every(ofMillis(20)));
        TickHandle steady = timeline(POST);
        timed.setTimeDilation(0.5);
        steady.setTimeDilation(2);

        frames(2, 10);
        once(TickSpec.in(START_PHYSICS), () -> steady.setTimeDilation(1));
        frames(2, 10);

        assertThat(logged()).isEqualTo("1:5 1:20 2:20 3:10 3:20 4:10");
    }

    @Test
    void w4ANewcomersOwnDilationCoversItsFirstTick() {
        once(PRE, () -> timeline(PRE).setTimeDilation(3));

        frames(2, 10);

        assertThat(logged()).isEqualTo("1:30 2:30");
    }

    @Test
    void w5AHostCanRunItsOwnCodeBetweenGroups() {
        add("pre", PRE);
        add("during", TickSpec.in(DURING_PHYSICS));
        add("post", POST);

        scheduler.startFrame(MILLI);
        log.add("started");
        scheduler.runGroup(DURING_PHYSICS);
        log.add("host");
        scheduler.runGroup(LAST_DEMOTABLE);
        add("latecomer", PRE);
        scheduler.endFrame();

        assertThat(logged())
                .isEqualTo("started pre@PRE_PHYSICS during@DURING_PHYSICS host post@POST_PHYSICS "
                        + "latecomer@NEWLY_SPAWNED");
    }

    @Test
    void w5AGroupReleasedWithoutBlockingRunsBesideTheHost() {
        CountDownLatch hostHasWorked = new CountDownLatch(workers == 0 ? 0 : 1);
        scheduler.register(PRE.anyThread(), context -> {
            await(hostHasWorked);
            context.defer(() -> log.add("barrier"));
        });

        scheduler.startFrame(MILLI);
        scheduler.releaseGroup(PRE_PHYSICS);
        log.add("host");
        hostHasWorked.countDown();
        scheduler.awaitGroup();

        assertThat(log).containsExactly("host", "barrier");
    }

    @Test
    void w5CallsOutOfTurnAreRefused() {
        assertThatIllegalStateException().isThrownBy(scheduler::endFrame);
        assertThatIllegalStateException().isThrownBy(() -> scheduler.runGroup(PRE_PHYSICS));
        scheduler.startFrame(MILLI);
        scheduler.runGroup(POST_PHYSICS);

        assertThatIllegalStateException().isThrownBy(() -> scheduler.tick(MILLI));
        assertThatIllegalStateException().isThrownBy(() -> scheduler.runGroup(PRE_PHYSICS));
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.runGroup(NEWLY_SPAWNED));
        scheduler.endFrame();
        assertThat(scheduler.frame()).isEqualTo(1);
    }
}
