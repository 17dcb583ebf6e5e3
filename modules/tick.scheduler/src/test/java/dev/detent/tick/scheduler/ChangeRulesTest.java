package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChangeRulesTest extends TickRuleFixture {
    @Test
    void c1AFunctionDisabledOrUnregisteredEarlierInTheFrameDoesNotTick() {
        List<TickHandle> victims = List.of(
                add("same group", PRE), add("timed", PRE.every(ofMillis(1))), add("any thread", POST.anyThread()));
        TickHandle disabled = add("disabled", POST);
        once(PRE.highPriority(), () -> {
            victims.forEach(TickHandle::unregister);
            disabled.setEnabled(false);
        });

        assertThat(frame()).isEmpty();
    }

    @Test
    void c1AnAnyThreadCallIsPastCancellingOnceItsGroupHasBegun() {
        TickHandle[] victim = new TickHandle[1];
        TickHandle canceller = scheduler.register(PRE, context -> victim[0].unregister());
        victim[0] = add("victim", PRE.anyThread().after(canceller));

        assertThat(frame()).containsExactly("victim@PRE_PHYSICS");
        assertThat(frame()).isEmpty();
    }

    @Test
    void c1ChangingABatchWhileItRunsSkipsAndRepeatsNothing() {
        List<TickHandle> handles = new ArrayList<>();
        Set<Integer> removedBeforeTheirTick = new HashSet<>();
        int[] ticks = new int[200];
        for (int i = 0; i < ticks.length; i++) {
            int index = i;
            handles.add(scheduler.register(PRE, context -> {
                ticks[index]++;
                int victim = (index * 7 + 3) % ticks.length;
                if (ticks[victim] == 0) {
                    removedBeforeTheirTick.add(victim);
                }
                handles.get(victim).unregister();
                add("new", PRE);
            }));
        }

        assertThat(frame()).hasSize(ticks.length - removedBeforeTheirTick.size());
        for (int i = 0; i < ticks.length; i++) {
            assertThat(ticks[i]).isEqualTo(removedBeforeTheirTick.contains(i) ? 0 : 1);
        }
    }

    @Test
    void c1AnOldHandleNeverTouchesTheNewOwnerOfItsSlot() {
        add("stays", PRE);
        TickHandle old = add("old", PRE);
        frame();
        once(TickSpec.in(LAST_DEMOTABLE), () -> {
            old.unregister();
            old.unregister();
            add("first", PRE);
            add("second", PRE);
        });
        frame();
        frame();

        old.unregister();
        old.setEnabled(false);
        old.setInterval(ofDays(1));

        assertThat(frame()).containsExactlyInAnyOrder("stays@PRE_PHYSICS", "first@PRE_PHYSICS", "second@PRE_PHYSICS");
    }

    @Test
    void c1AFunctionThatUnregistersItselfCanStillUseItsContext() {
        add("f", PRE, context -> {
            context.self().unregister();
            context.defer(() -> log.add("deferred"));
            log.add(context.self().name());
        });

        assertThat(frame()).containsExactly("f@PRE_PHYSICS", "f", "deferred");
    }

    @Test
    void c2WorkedExampleANewcomerRunsInAWaveOrInItsGroup() {
        add("start", TickSpec.in(START_PHYSICS));
        once(PRE, () -> {
            add("N", PRE);
            add("M", POST);
        });

        assertThat(frame()).containsExactly("N@NEWLY_SPAWNED", "start@START_PHYSICS", "M@POST_PHYSICS");
        assertThat(frame()).containsExactly("N@PRE_PHYSICS", "start@START_PHYSICS", "M@POST_PHYSICS");
    }

    @Test
    void c2WavesRepeatAndKeepTheirPrerequisites() {
        once(TickSpec.in(LAST_DEMOTABLE), () -> {
            TickHandle second =
                    add("second", PRE, context -> add("third", PRE.disabled()).setEnabled(true));
            second.addPrerequisite(scheduler.register(PRE.anyThread(), context -> {
                dawdle();
                log.add("first");
            }));
        });

        assertThat(frame()).containsExactly("first", "second@NEWLY_SPAWNED", "third@NEWLY_SPAWNED");
    }

    @Test
    void c2AWaveWaitsForAPrerequisiteThatIsStillRunning() {
        TickHandle slow = scheduler.register(PRE.anyThread().endingIn(POST_PHYSICS), context -> {
            dawdle();
            log.add("slow");
        });
        once(PRE, () -> add("newcomer", PRE.anyThread().after(slow)));
        add("next", TickSpec.in(START_PHYSICS));

        assertThat(frame()).containsExactly("slow", "newcomer@NEWLY_SPAWNED", "next@START_PHYSICS");
    }

    @Test
    void c2ANewcomerWhoseClockIsPausedWaits() {
        scheduler.setPaused(true);
        once(PRE.on(TickClock.REAL), () -> timeline(POST.every(ofSeconds(1))));

        frames(2, 10);
        scheduler.setPaused(false);
        frames(2, 10);

        assertThat(logged()).isEqualTo("3:10");
    }

    @Test
    void c3AnEndlessSpawnerIsStoppedAfter100WavesWithOneWarning() {
        List<String> warnings = new ArrayList<>();
        rebuild(builder -> builder.onWarning(warnings::add));
        add("hydra", PRE, new TickFunction() {
            @Override
            public void tick(TickContext context) {
                context.self().unregister();
                add("hydra", PRE, this);
            }
        });

        assertThat(frame()).hasSize(101);
        assertThat(warnings).singleElement().asString().contains("100 waves", "\"hydra\" was spawning");
        assertThat(frame()).startsWith("hydra@PRE_PHYSICS");
    }

    @Test
    void c3NewcomersPastTheLimitStartInTheNextFrame() {
        List<String> warnings = new ArrayList<>();
        rebuild(builder -> builder.maxNewcomers(3).onWarning(warnings::add));
        once(PRE.anyThread().named("nest"), () -> IntStream.range(0, 5).forEach(i -> add("egg", POST)));

        assertThat(frame()).hasSize(3);
        assertThat(frame()).hasSize(5);
        assertThat(warnings).singleElement().asString().contains("3 newcomers", "\"nest\" was spawning");
    }

    @Test
    void c4EdgeChangesApplyFromTheNextFrame() {
        TickHandle late = add("late", TickSpec.in(LAST_DEMOTABLE));
        TickHandle mover = add("mover", POST);
        once(PRE, () -> mover.addPrerequisite(late));
        assertThat(frame()).containsExactly("mover@POST_PHYSICS", "late@LAST_DEMOTABLE");

        once(PRE, late::unregister);
        assertThat(frame()).containsExactly("mover@LAST_DEMOTABLE");
        assertThat(frame()).containsExactly("mover@POST_PHYSICS");
    }

    @Test
    void c4ANewcomerIsPlacedByThisFramesPlacementOfItsPrerequisites() {
        TickHandle late = scheduler.register(TickSpec.in(LAST_DEMOTABLE), NOTHING);
        TickHandle mover = scheduler.register(POST, NOTHING);
        once(PRE, () -> {
            mover.addPrerequisite(late);
            add("newcomer", PRE).addPrerequisite(mover);
        });

        assertThat(frame()).containsExactly("newcomer@POST_PHYSICS");
        assertThat(frame()).containsExactly("newcomer@LAST_DEMOTABLE");
    }

    @Test
    void c4ANewMemberOfASetMovesOthersOnlyFromTheNextFrame() {
        add("after", TickSpec.in(DURING_PHYSICS).afterSet("s"));
        once(PRE, () -> add("member", POST.memberOf("s")));

        assertThat(frame()).containsExactly("after@DURING_PHYSICS", "member@POST_PHYSICS");
        assertThat(frame()).containsExactly("member@POST_PHYSICS", "after@POST_PHYSICS");
    }

    @Test
    void c5AnAnyThreadFunctionsChangesWaitForItsEndGroup() {
        TickHandle during = add("during", TickSpec.in(DURING_PHYSICS));
        TickHandle post = add("post", POST);
        once(PRE.anyThread().endingIn(END_PHYSICS), () -> {
            during.setEnabled(false);
            post.setEnabled(false);
            add("spawned", PRE);
        });

        assertThat(frame()).containsExactly("during@DURING_PHYSICS", "spawned@NEWLY_SPAWNED");
    }

    @Test
    void c5DeferredActionsRunOnTheGameThreadInAnOrderThatTimingDoesNotChange() {
        Thread gameThread = Thread.currentThread();
        for (int i = 0; i < 100; i++) {
            int index = i;
            scheduler.register(PRE.anyThread(), context -> {
                LockSupport.parkNanos(index % 9 == context.frame() ? 100_000 : 0);
                context.defer(() -> log.add(index + "a " + (Thread.currentThread() == gameThread)));
                context.defer(() -> log.add(index + "b " + scheduler.isGameThread()));
            });
        }

        List<String> first = frame();

        assertThat(first).hasSize(200).containsSequence("7a true", "7b true").allMatch(line -> line.endsWith("true"));
        IntStream.range(0, 8).forEach(i -> assertThat(frame()).isEqualTo(first));
    }

    @Test
    void c5AHandleMadeOnAWorkerIsUsableAtOnceAlsoByItsDependents() {
        TickHandle[] made = new TickHandle[2];
        TickHandle maker = once(PRE.anyThread(), () -> {
            made[0] = add("kept", POST.disabled());
            made[0].setEnabled(true);
            made[1] = add("dropped", POST);
        });
        once(PRE.after(maker), () -> {
            made[1].unregister();
            add("follower", PRE.after(made[0]));
        });

        assertThat(frame()).containsExactly("kept@POST_PHYSICS", "follower@POST_PHYSICS");
    }

    @Test
    void c5ARefusalAtTheBarrierCountsAsThatFunctionThrowing() {
        TickHandle first = add("first", POST);
        TickHandle second = add("second", POST.after(first));
        once(PRE.anyThread().named("knot"), () -> first.addPrerequisite(second));

        assertThatThrownBy(this::frame)
                .isInstanceOf(TickFailedException.class)
                .hasMessageContaining("\"knot\"")
                .hasCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void c5QueriesThatWouldRaceThrowAtEveryWorkerCount() {
        scheduler.register(PRE.anyThread(), context -> context.self().isEnabled());

        assertThatThrownBy(this::frame).cause().hasMessageContaining("TickContext.defer");
    }

    @Test
    void c6OtherThreadsHandWorkInForTheNextFramesStart() {
        add("f", PRE.highPriority());
        CompletableFuture.runAsync(() -> scheduler.executor().execute(() -> {
                    log.add("handed in, on the game thread: " + scheduler.isGameThread());
                    scheduler.executor().execute(() -> log.add("again"));
                }))
                .join();

        assertThat(frame()).containsExactly("handed in, on the game thread: true", "f@PRE_PHYSICS");
        assertThat(frame()).containsExactly("again", "f@PRE_PHYSICS");
    }

    @Test
    void c6ADirectCallFromAnotherThreadThrows() {
        TickHandle handle = add("f", PRE);
        List<Runnable> calls = List.of(
                () -> scheduler.tick(1),
                () -> add("g", PRE),
                () -> scheduler.setPaused(true),
                () -> scheduler.timers().start(TimerSpec.nextFrame(), timer -> {}),
                () -> handle.setEnabled(false),
                handle::unregister,
                scheduler::close);

        for (Runnable call : calls) {
            assertThatThrownBy(CompletableFuture.runAsync(call)::join)
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("executor");
        }
        assertThat(frame()).containsExactly("f@PRE_PHYSICS");
    }

    @Test
    void c6ATickFromInsideATickThrows() {
        for (TickSpec spec : List.of(PRE, PRE.anyThread())) {
            once(spec, () -> scheduler.tick(1));

            assertThatThrownBy(this::frame).hasCauseInstanceOf(IllegalStateException.class);
        }
        assertThat(scheduler.frame()).isEqualTo(2);
    }

    @Test
    void c7AFailureOfANestedSchedulerIsThatOfTheFunctionThatRunsIt() {
        try (TickScheduler nested = TickScheduler.builder().workers(0).build()) {
            nested.register(PRE.named("pawn"), context -> {
                throw new ArithmeticException();
            });
            scheduler.register(PRE.named("minigame").ownedBy("arcade"), context -> nested.tick(1));

            assertThat(catchThrowable(this::frame))
                    .hasMessageStartingWith("\"minigame\" of \"arcade\" threw in frame 1")
                    .hasCauseInstanceOf(TickFailedException.class);
        }
    }

    @Test
    void c7AFunctionThatCallsListenersCanNameTheCulprit() {
        RuntimeException cause = new ArithmeticException();
        scheduler.register(PRE.named("bell").ownedBy("doors"), context -> {
            throw new TickFailedException("bell", "staff", context.frame(), cause);
        });

        assertThat(catchThrowable(this::frame))
                .hasMessageStartingWith("\"bell\" of \"staff\" threw in frame 1")
                .cause()
                .isSameAs(cause);
    }

    @Test
    void c7AFrameCompletesThoughFunctionsThrowAndTheNextIsWhole() {
        RuntimeException first = new ArithmeticException("first");
        Error second = new StackOverflowError();
        TickHandle bad = scheduler.register(PRE.named("bad").ownedBy("doors"), context -> {
            if (context.frame() == 1) {
                throw first;
            }
        });
        once(POST.anyThread(), () -> {
            throw second;
        });
        add("dependent", PRE.after(bad));
        add("last", TickSpec.in(LAST_DEMOTABLE));

        Throwable thrown = catchThrowable(this::frame);

        assertThat(thrown).hasMessageStartingWith("\"bad\" of \"doors\" threw in frame 1");
        assertThat(thrown.getCause()).isSameAs(first);
        assertThat(thrown.getSuppressed()).extracting(Throwable::getCause).containsExactly(second);
        assertThat(log).containsExactly("dependent@PRE_PHYSICS", "last@LAST_DEMOTABLE");
        assertThat(frame()).containsExactly("dependent@PRE_PHYSICS", "last@LAST_DEMOTABLE");
        assertThat(scheduler.tickCount()).isEqualTo(7);
    }

    @Test
    void c7AHostCanDisableWhatThrowsAndGoOn() {
        List<TickFailedException> failures = new ArrayList<>();
        rebuild(builder -> builder.keepGoing(failures::add));
        add("bad", PRE, context -> {
            throw new ArithmeticException();
        });
        add("good", PRE);
        scheduler.timers().start(TimerSpec.every(ofMillis(1)).named("bomb"), timer -> {
            throw new ArithmeticException();
        });

        assertThat(frame()).hasSize(2);
        assertThat(frame()).containsExactly("good@PRE_PHYSICS");
        assertThat(failures).extracting(TickFailedException::function).containsExactly("bad", "bomb");
    }
}
