package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.NEWLY_SPAWNED;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlacementRulesTest extends TickRuleFixture {
    @Test
    void p1GroupsRunInTheEnumsOrder() {
        List<TickGroup> groups = List.of(TickGroup.values()).subList(0, 7);
        for (int i = groups.size() - 1; i >= 0; i--) {
            add("f", TickSpec.in(groups.get(i)));
        }

        assertThat(frame()).isEqualTo(groups.stream().map(group -> "f@" + group).toList());
    }

    @Test
    void p1ABarrierWaitsForWhatEndsThere() {
        scheduler.register(PRE.anyThread().endingIn(END_PHYSICS), context -> {
            dawdle();
            log.add("done");
        });
        add("next", POST);

        assertThat(frame()).containsExactly("done", "next@POST_PHYSICS");
    }

    @Test
    void p1NothingCanAskForNewlySpawned() {
        assertThatIllegalArgumentException().isThrownBy(() -> TickSpec.in(NEWLY_SPAWNED));
        assertThatIllegalArgumentException().isThrownBy(() -> PRE.anyThread().endingIn(NEWLY_SPAWNED));
    }

    @Test
    void p2WorkedExampleDemotionFollowsAChainAlsoThroughADisabledFunction() {
        TickHandle a = add("A", PRE);
        TickHandle b = add("B", PRE);
        TickHandle c = add("C", POST);
        a.addPrerequisite(b);
        b.addPrerequisite(c);

        assertThat(frame()).containsExactly("C@POST_PHYSICS", "B@POST_PHYSICS", "A@POST_PHYSICS");
        b.setEnabled(false);
        assertThat(frame()).containsExactly("C@POST_PHYSICS", "A@POST_PHYSICS");
    }

    @Test
    void p2WorkedExampleNothingIsDemotedIntoStartOrEndPhysics() {
        TickHandle start = scheduler.register(TickSpec.in(START_PHYSICS), NOTHING);
        TickHandle end = scheduler.register(TickSpec.in(END_PHYSICS), NOTHING);
        add("X", PRE.after(start));
        add("Y", PRE.after(end));
        add("asked", TickSpec.in(END_PHYSICS).after(end));

        assertThat(frame()).containsExactly("X@DURING_PHYSICS", "asked@END_PHYSICS", "Y@POST_PHYSICS");
    }

    @Test
    void p2DemotionCanBeQueriedWithItsChain() {
        TickHandle cause = add("cause", POST.memberOf("late"));
        TickHandle innocent = add("innocent", PRE);
        TickHandle middle = add("middle", PRE.afterSet("late"));
        TickHandle last = add("last", PRE.after(innocent, middle));

        TickPlacement placement = last.placement();

        assertThat(placement.spec().group()).isEqualTo(PRE_PHYSICS);
        assertThat(placement.startGroup()).isEqualTo(POST_PHYSICS);
        assertThat(placement.prerequisites()).containsExactly(innocent, middle);
        assertThat(placement.demotedBy()).containsExactly(middle, cause);
        assertThat(cause.placement().demotedBy()).isEmpty();
        assertThat(scheduler.plan().functions())
                .extracting(TickPlacement::handle)
                .containsExactly(innocent, cause, middle, last);
    }

    @Test
    void p2TheChainOfADemotionFollowsLateEnds() {
        TickHandle step = add("step", PRE.anyThread().endingIn(POST_PHYSICS));
        TickHandle relay = add("relay", PRE.anyThread().after(step));
        TickHandle reader = add("reader", PRE.after(relay));

        assertThat(reader.placement().demotedBy()).containsExactly(relay, step);
        assertThat(relay.placement().demotedBy()).isEmpty();
    }

    @Test
    void p3AnAnyThreadFunctionStartsWithItsPrerequisiteAndEndsNoEarlier() {
        TickHandle step = add("step", TickSpec.in(DURING_PHYSICS).anyThread().endingIn(POST_UPDATE_WORK));

        TickPlacement follower = add("follower", PRE.anyThread().after(step)).placement();

        assertThat(follower.startGroup()).isEqualTo(DURING_PHYSICS);
        assertThat(follower.endGroup()).isEqualTo(POST_UPDATE_WORK);
        assertThat(add("reader", PRE.after(step)).placement().startGroup()).isEqualTo(POST_UPDATE_WORK);
    }

    @Test
    void p3OnlyAnAnyThreadFunctionCanEndElsewhere() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> add("f", PRE.endingIn(POST_PHYSICS)))
                .withMessageContaining("anyThread()");
    }

    @Test
    void p4UnregisteringRemovesEdgesAndLaterOnesAreIgnored() {
        TickHandle late = add("late", POST);
        TickHandle dependent = add("dependent", PRE.after(late));
        frame();

        late.unregister();
        dependent.addPrerequisite(late);
        late.addPrerequisite(dependent);
        late.setEnabled(true);
        add("another", TickSpec.in(START_PHYSICS).after(late));

        assertThat(frame()).containsExactly("dependent@PRE_PHYSICS", "another@START_PHYSICS");
        assertThat(late.isRegistered()).isFalse();
    }

    @Test
    void p4AnEdgeAddedTwiceIsAddedOnce() {
        TickHandle late = scheduler.register(POST, NOTHING);
        TickHandle dependent = add("dependent", PRE.after(late, late));
        dependent.addPrerequisite(late);

        dependent.removePrerequisite(late);

        assertThat(frame()).containsExactly("dependent@PRE_PHYSICS");
    }

    @Test
    void p4OrderThroughAnIdleFunctionIsTheSameInEveryFrame() {
        TickHandle last = add("last", PRE);
        TickHandle cooling = scheduler.register(PRE.everyFrames(3), NOTHING);
        last.addPrerequisite(cooling);
        cooling.addPrerequisite(add("first", PRE.anyThread(), context -> dawdle()));

        for (int i = 0; i < 6; i++) {
            assertThat(frame()).containsExactly("first@PRE_PHYSICS", "last@PRE_PHYSICS");
        }
    }

    @Test
    void p5AFunctionSeesItsPrerequisitesWrites() {
        int width = 40;
        long[][] cells = new long[12][width];
        TickHandle[] above = {};
        for (int row = 0; row < cells.length; row++) {
            int y = row;
            TickSpec spec = (row % 4 == 2 ? PRE : PRE.anyThread()).after(above);
            above = IntStream.range(0, width)
                    .mapToObj(x -> scheduler.register(spec, context -> {
                        LockSupport.parkNanos(x == 0 ? 1 : 0);
                        cells[y][x] = y == 0
                                ? context.frame()
                                : LongStream.of(cells[y - 1]).min().orElseThrow();
                    }))
                    .toArray(TickHandle[]::new);
        }

        for (long frame = 1; frame <= 50; frame++) {
            frame();
            assertThat(cells[cells.length - 1]).containsOnly(frame);
        }
    }

    @Test
    void p6SetsOrderPresentAndFutureMembers() {
        add("after", PRE.afterSet("s"));
        add("member", PRE.memberOf("s"));
        add("before", PRE.beforeSet("s"));
        assertThat(frame()).containsExactly("before@PRE_PHYSICS", "member@PRE_PHYSICS", "after@PRE_PHYSICS");

        TickHandle future = add("future", POST.memberOf("s"));
        assertThat(frame()).endsWith("future@POST_PHYSICS", "after@POST_PHYSICS");

        future.unregister();
        assertThat(frame()).endsWith("after@PRE_PHYSICS");
    }

    @Test
    void p6AnEmptySetOrdersNothing() {
        add("before", POST.beforeSet("empty"));
        add("after", PRE.afterSet("empty"));

        for (int i = 0; i < 3; i++) {
            assertThat(frame()).containsExactly("after@PRE_PHYSICS", "before@POST_PHYSICS");
        }
    }

    @Test
    void p6AMemberBeforeOrAfterItsOwnSetIsACycle() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> add("f", PRE.memberOf("s").afterSet("s")))
                .withMessage("Cannot put \"f\" in the set \"s\": that would close the cycle f -> [set s] -> f.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> add("f", PRE.memberOf("s").beforeSet("s")))
                .withMessage("Cannot run \"f\" before the set \"s\": that would close the cycle f -> [set s] -> f.");
    }

    @Test
    void p6RemovePrerequisiteLeavesTheEdgesOfSets() {
        TickHandle member = add("member", POST.memberOf("s"));
        TickHandle after = add("after", PRE.afterSet("s").after(member));

        after.removePrerequisite(member);

        assertThat(frame()).containsExactly("member@POST_PHYSICS", "after@POST_PHYSICS");
    }

    @Test
    void p7ACycleIsRefusedWithItsWholePath() {
        TickHandle aim = add("aim", PRE);
        TickHandle follow = add("follow", PRE.after(aim));
        TickHandle camera = add("camera", PRE.after(follow));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> aim.addPrerequisite(camera))
                .withMessage("Cannot run \"aim\" after \"camera\": "
                        + "that would close the cycle aim -> camera -> follow -> aim.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> aim.addPrerequisite(aim))
                .withMessageContaining("aim -> aim");
        assertThat(frame()).containsExactly("aim@PRE_PHYSICS", "follow@PRE_PHYSICS", "camera@PRE_PHYSICS");
    }

    @Test
    void p7ThePathIsRightWhicheverEndTheSearchStartsFrom() {
        TickHandle root = add("root", PRE);
        IntStream.range(0, 500).forEach(i -> scheduler.register(PRE.after(root), NOTHING));
        TickHandle leaf = add("leaf", PRE.after(add("branch", PRE.after(root))));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> root.addPrerequisite(leaf))
                .withMessageEndingWith("root -> leaf -> branch -> root.");
    }

    @Test
    void p7ARefusedRegistrationLeavesNothingBehind() {
        TickHandle member = add("member", PRE.memberOf("s"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> add("f", POST.highPriority().after(member).beforeSet("s")));

        assertThat(frame()).containsExactly("member@PRE_PHYSICS");
        assertThat(scheduler.plan().functions())
                .extracting(TickPlacement::handle)
                .containsExactly(member);
        assertThat(member.placement().isHighPriority()).isFalse();
    }

    @Test
    void p8HighPriorityRunsFirstWithItsPrerequisitesForAsLongAsItNeedsThem() {
        add("ordinary", PRE);
        TickHandle root = add("root", PRE);
        TickHandle urgent = add("urgent", PRE.highPriority().after(add("middle", PRE.after(root))));

        assertThat(frame())
                .containsExactly(
                        "root@PRE_PHYSICS", "middle@PRE_PHYSICS", "urgent@PRE_PHYSICS", "ordinary@PRE_PHYSICS");
        urgent.unregister();
        assertThat(root.placement().isHighPriority()).isFalse();
    }

    @Test
    void p8PriorityDoesNotLetANewcomerPassItsPrerequisite() {
        TickHandle ordinary = add("ordinary", POST);
        once(PRE, () -> add("urgent", POST.highPriority().after(ordinary)));

        assertThat(frame()).containsExactly("ordinary@POST_PHYSICS", "urgent@POST_PHYSICS");
    }

    @Test
    void p9ShufflingFindsAMissingPrerequisiteAndKeepsThoseThatAreThere() {
        rebuild(builder -> builder.shuffle(7));
        add("b", PRE.after(add("a", PRE)));
        add("loose", PRE);

        Set<String> orders = new HashSet<>();
        IntStream.range(0, 100)
                .forEach(i -> orders.add(String.join(" ", frame()).replace("@PRE_PHYSICS", "")));

        assertThat(orders).containsExactlyInAnyOrder("a b loose", "a loose b", "loose a b");
    }

    @Test
    void p9ASeedGivesTheSameOrderEveryTimeAndAnotherSeedAnother() {
        List<List<String>> orders = new ArrayList<>();
        for (long seed : new long[] {1, 1, 2}) {
            rebuild(builder -> builder.shuffle(seed));
            IntStream.range(0, 20).forEach(i -> add("f" + i, PRE));
            orders.add(frame());
        }

        assertThat(orders.get(0)).isEqualTo(orders.get(1)).isNotEqualTo(orders.get(2));
    }

    @Test
    void p10AFunctionTicksAtMostOnceInAFrame() {
        for (TickSpec spec : List.of(PRE, PRE.every(ofNanos(1)), PRE.anyThread())) {
            add("f", spec, context -> {
                context.self().setEnabled(false);
                context.self().setEnabled(true);
            });
        }

        assertThat(frame()).hasSize(3);
        assertThat(frame()).hasSize(3);
    }

    @Test
    void handlesAndLevelsOfAnotherSchedulerAreRefused() {
        try (TickScheduler other = TickScheduler.builder().workers(0).build()) {
            TickHandle foreign = other.register(PRE, NOTHING);
            TickLevel level = other.mainCollection().newLevel("foreign");

            assertThatIllegalArgumentException().isThrownBy(() -> add("f", PRE.after(foreign)));
            assertThatIllegalArgumentException().isThrownBy(() -> add("f", PRE.inLevel(level)));
        }
    }
}
