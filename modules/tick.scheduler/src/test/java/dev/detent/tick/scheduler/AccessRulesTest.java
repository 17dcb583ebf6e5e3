package dev.detent.tick.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class AccessRulesTest extends TickRuleFixture {
    private static final TickAccess OWN = TickAccess.ownFields();

    private interface Score {}

    private interface Bonus extends Score {}

    @Test
    void a1AParallelFunctionIsPlacedLikeAGameThreadFunction() {
        TickHandle step = add("step", PRE.anyThread().endingIn(TickGroup.POST_PHYSICS), context -> dawdle());
        TickHandle parallel = add("parallel", PRE.declaring(OWN).after(step), context -> dawdle());
        add("after", PRE.after(parallel));

        assertThat(frame()).containsExactly("step@PRE_PHYSICS", "parallel@POST_PHYSICS", "after@POST_PHYSICS");
    }

    @Test
    void a1FunctionsThatDoNotConflictRunAtTheSameTime() {
        CountDownLatch both = new CountDownLatch(workers == 0 ? 1 : 2);
        TickFunction meet = context -> {
            both.countDown();
            await(both);
        };
        add("one", PRE.declaring(OWN.reads(Score.class)), meet);
        add("other", PRE.declaring(OWN.reads(Bonus.class).writes(String.class)), meet);

        assertThat(frame()).hasSize(2);
    }

    @Test
    void a1AnEarlierFunctionCanStillCancelAParallelOne() {
        TickHandle parallel = add("parallel", PRE.declaring(OWN));
        parallel.addPrerequisite(add("first", PRE, context -> parallel.setEnabled(false)));

        assertThat(frame()).containsExactly("first@PRE_PHYSICS");
    }

    @Test
    void a2AParallelFunctionsChangesWaitForTheBarrier() {
        TickHandle parallel = add("parallel", PRE.declaring(OWN), context -> {
            context.defer(() -> log.add("deferred"));
            add("new", PRE);
            assertThatIllegalStateException()
                    .isThrownBy(context.self()::isEnabled)
                    .withMessageContaining("a parallel function");
        });
        add("after", PRE.after(parallel));

        assertThat(frame())
                .containsExactly("parallel@PRE_PHYSICS", "after@PRE_PHYSICS", "deferred", "new@NEWLY_SPAWNED");
    }

    @Test
    void a3ConflictingFunctionsRunOneAfterAnotherOldestFirst() {
        long[] score = new long[1];
        long expected = 0;
        for (int i = 0; i < 400; i++) {
            int digit = i;
            TickAccess access = i < 200 ? OWN.writes(Score.class) : OWN.writes(Bonus.class);
            scheduler.register(PRE.declaring(access), context -> {
                long before = score[0];
                Thread.yield();
                score[0] = 31 * before + digit;
            });
            expected = 31 * expected + digit;
        }

        frame();

        assertThat(score[0]).isEqualTo(expected);
    }

    @Test
    void a3ReadingItsOwnClassMakesABatchRunInOrder() {
        final class Follower implements TickFunction {
            private final Follower ahead;
            private int place;

            Follower(Follower ahead) {
                this.ahead = ahead;
            }

            @Override
            public void tick(TickContext context) {
                Thread.yield();
                place = ahead == null ? 1 : ahead.place + 1;
            }
        }
        Follower last = null;
        for (int i = 0; i < 300; i++) {
            last = new Follower(last);
            scheduler.register(PRE.declaring(OWN.reads(Follower.class)), last);
        }

        frame();

        assertThat(last.place).isEqualTo(300);
    }

    @Test
    void a4ShufflingKeepsThePoseUsersOfOneDepthTogether() {
        rebuild(builder -> builder.shuffle(5));
        for (int i = 0; i < 10; i++) {
            TickHandle steer = add("steer", PRE.declaring(OWN.readsPoses()).after(add("other", PRE)));
            add("move", PRE.declaring(OWN.movesOwnActor()).after(steer));
            add("other", PRE);
        }

        for (int frame = 0; frame < 5; frame++) {
            List<String> calls = frame();
            assertThat(calls).containsSequence(Collections.nCopies(10, "steer@PRE_PHYSICS"));
            assertThat(calls).containsSequence(Collections.nCopies(10, "move@PRE_PHYSICS"));
        }
    }

    @Test
    void a4ShufflingKeepsThePoseUsersOfAWaveTogether() {
        rebuild(builder -> builder.shuffle(5));
        once(PRE, () -> {
            for (int i = 0; i < 10; i++) {
                add("move", PRE.declaring(OWN.readsPoses().movesOwnActor()).after(add("think", PRE)));
            }
        });

        assertThat(frame()).containsSequence(Collections.nCopies(10, "move@NEWLY_SPAWNED"));
    }

    @Test
    void a3ShufflingVariesTheOrderOfConflictingPoseUsers() {
        rebuild(builder -> builder.shuffle(5));
        add("one", PRE.declaring(OWN.readsPoses().writes(Score.class)));
        add("other", PRE.declaring(OWN.readsPoses().writes(Score.class)));

        Set<String> firsts = new HashSet<>();
        for (int frame = 0; frame < 20; frame++) {
            String planned = scheduler.plan().functions().get(0).handle().name();
            assertThat(frame()).hasSize(2).startsWith(planned + "@PRE_PHYSICS");
            firsts.add(planned);
        }

        assertThat(firsts).containsExactlyInAnyOrder("one", "other");
    }

    @Test
    void a5AnUndeclaredReadThrowsAndNamesTheDeclaration() {
        add(
                "reader",
                PRE.declaring(OWN.reads(Score.class)),
                context -> scheduler.requireRead(Bonus.class, "Bonus.get"));
        add("careless", PRE.declaring(OWN), context -> scheduler.requireRead(Score.class, "Score.get"));

        assertThatThrownBy(this::frame)
                .matches(failure -> failure.getSuppressed().length == 0)
                .cause()
                .hasMessage("\"careless\" called Score.get, but its TickAccess lacks reads(Score.class).");
    }

    @Test
    void a5AGameThreadFunctionIsCheckedOnlyWhenAskedFor() {
        TickSpec reader = PRE.declaring(OWN.reads(Score.class).onGameThread());
        TickFunction write = context -> scheduler.requireWrite(Score.class, "Score.add");
        add("careless", reader, write);
        assertThat(frame()).hasSize(1);

        rebuild(builder -> builder.checkAccess(true));
        add("undeclared", PRE, write);
        add("careless", reader, write);
        add("writer", PRE.declaring(OWN.writes(Score.class).onGameThread()), write);

        assertThatThrownBy(this::frame)
                .matches(failure -> failure.getSuppressed().length == 0)
                .cause()
                .hasMessageContainingAll("\"careless\"", "writes(Score.class)");
    }

    @Test
    void aDeclarationAndAnyThreadReplaceEachOther() {
        assertThat(PRE.declaring(OWN).anyThread().access()).isEmpty();
        assertThat(PRE.anyThread().declaring(OWN).isAnyThread()).isFalse();
        assertThat(add("it", PRE.declaring(OWN.reads(Score.class)))
                        .placement()
                        .spec()
                        .access())
                .contains(OWN.reads(Score.class));
    }
}
