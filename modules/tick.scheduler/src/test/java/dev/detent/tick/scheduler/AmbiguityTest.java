package dev.detent.tick.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule A6. The conflicts over one actor are tested with the world. */
class AmbiguityTest {
    private static final TickSpec PRE = TickSpec.in(TickGroup.PRE_PHYSICS);
    private static final TickAccess OWN = TickAccess.ownFields();
    private static final TickSpec WRITER = PRE.declaring(OWN.writes(String.class));
    private static final TickSpec READER = PRE.declaring(OWN.reads(CharSequence.class));

    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();

    @AfterEach
    void close() {
        scheduler.close();
    }

    @Test
    void a6OneFunctionsAmbiguitiesAreFoundEvenPastThePlansLimit() {
        TickHandle scorer = add("scorer", WRITER);
        TickHandle last = scorer;
        for (int i = 0; i < 30; i++) {
            last = add("hud." + i, READER);
        }
        TickHandle ordered = add("ordered", READER.after(scorer));
        TickHandle undeclared = add("undeclared", PRE);
        TickPlan plan = scheduler.plan();

        assertThat(plan.ambiguities())
                .extracting(TickAmbiguity::second)
                .hasSize(10)
                .doesNotContain(last);
        assertThat(plan.ambiguitiesOf(last))
                .extracting(TickAmbiguity::first, TickAmbiguity::second)
                .containsExactly(tuple(scorer, last));
        assertThat(plan.ambiguitiesOf(ordered)).isEmpty();
        assertThat(plan.ambiguitiesOf(undeclared)).isEmpty();
    }

    @Test
    void a6AConflictWithNoOrderIsListedWithThePrerequisiteThatSettlesIt() {
        add("scorer", WRITER);
        add("hud", READER);
        add("radar", READER);
        add("undeclared", PRE);

        List<TickAmbiguity> found = scheduler.plan().ambiguities();

        assertThat(found)
                .map(Object::toString)
                .containsExactly(
                        "\"scorer\" and \"hud\" conflict over String, and have no order;"
                                + " let \"hud\" run after \"scorer\"",
                        "\"scorer\" and \"radar\" conflict over String, and have no order;"
                                + " let \"radar\" run after \"scorer\"");
        found.forEach(pair -> pair.second().addPrerequisite(pair.first()));
        assertThat(scheduler.plan().ambiguities()).isEmpty();
    }

    @Test
    void a6GroupsPrioritiesSetsAndChainsAllGiveAnOrder() {
        TickHandle writer = add("writer", WRITER.memberOf("writing"));
        add("later group", TickSpec.in(TickGroup.POST_PHYSICS).declaring(OWN.writes(String.class)));
        add("high priority", READER.highPriority());
        add("after the set", READER.afterSet("writing"));
        add("after a chain", READER.after(add("link", PRE.after(writer).disabled())));

        assertThat(scheduler.plan().ambiguities()).isEmpty();
    }

    @Test
    void a6ADifferentDepthAloneIsNoOrder() {
        add("writer", WRITER);
        add("deeper", READER.after(add("unrelated", PRE)));

        assertThat(scheduler.plan().ambiguities())
                .extracting(pair -> pair.second().name())
                .containsExactly("deeper");
    }

    @Test
    void a6ParallelPoseUsersOfOneDepthAreNotAmbiguous() {
        TickAccess agent = OWN.readsPoses().movesOwnActor();
        add("one", PRE.declaring(agent));
        add("other", PRE.declaring(agent));
        assertThat(scheduler.plan().ambiguities()).isEmpty();

        add("camera", PRE.declaring(OWN.readsPoses().onGameThread()));
        assertThat(scheduler.plan().ambiguities())
                .extracting(TickAmbiguity::conflict)
                .containsExactly("poses", "poses");
    }

    @Test
    void a6AtMostTenPairsAreListedForTwoClasses() {
        IntStream.range(0, 1000).forEach(i -> add("writer " + i, WRITER));

        assertThat(scheduler.plan().ambiguities()).hasSize(10);
    }

    /** Nothing is timed: a search that took quadratic time would not finish. */
    @Test
    void a6LargeSetsAndLongChainsAreSearchedQuickly() {
        TickHandle previous = add("first", WRITER);
        for (int i = 0; i < 30_000; i++) {
            previous = add("chain", WRITER.after(previous));
        }
        for (int i = 0; i < 30_000; i++) {
            add("steer", PRE.declaring(OWN.reads(Integer.class)).memberOf("steer"));
            add("move", PRE.declaring(OWN.writesOwn(Integer.class)).afterSet("steer"));
        }

        assertThat(scheduler.plan().ambiguities()).isEmpty();
    }

    /** Nothing is timed here either. No two readers have the same dependents, and none waits for another. */
    @Test
    void a6ACrowdThatIsOrderedThroughOtherFunctionsIsSearchedQuickly() {
        TickHandle gate = add("gate", PRE.afterSet("count"));
        for (int i = 0; i < 30_000; i++) {
            add("think", PRE.memberOf("think").after(add("sense", PRE.declaring(OWN.reads(Integer.class)))));
            add("move", PRE.declaring(OWN.writesOwn(Integer.class)).afterSet("think"));
            add("count", PRE.memberOf("count").after(add("look", PRE.declaring(OWN.reads(Long.class)))));
            add("turn", PRE.declaring(OWN.writesOwn(Long.class)).after(gate));
        }

        assertThat(scheduler.plan().ambiguities()).isEmpty();
    }

    @Test
    void a6APairWithTwoConflictsIsListedOnce() {
        TickSpec mover = PRE.declaring(OWN.readsPoses().writesOwn(String.class).movesAnyActor());
        scheduler.register(mover, context -> {});
        scheduler.register(mover, context -> {});

        assertThat(scheduler.plan().ambiguities()).hasSize(1);
    }

    @Test
    void a6FunctionsOfOneClassWithoutActorsShareNothingOfTheirOwn() {
        add("one", PRE.declaring(OWN.writesOwn(String.class)));
        add("other", PRE.declaring(OWN.writesOwn(String.class).reads(Integer.class)));

        assertThat(scheduler.plan().ambiguities()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void a6SettlingWhatIsListedEndsWithEveryConflictOrdered(int seed) {
        Random random = new Random(seed);
        List<TickHandle> all = new ArrayList<>();
        for (int i = 0; i < 25 + 5 * seed; i++) {
            TickSpec spec = List.of(WRITER, READER, READER, PRE).get(random.nextInt(4));
            spec = random.nextInt(2 + seed % 3) > 0
                    ? spec
                    : i < 12 + 2 * seed ? spec.memberOf("early") : spec.afterSet("early");
            all.add(add("f" + i, i > 0 && random.nextBoolean() ? spec.after(all.get(random.nextInt(i))) : spec));
        }

        for (List<TickAmbiguity> found = scheduler.plan().ambiguities();
                !found.isEmpty();
                found = scheduler.plan().ambiguities()) {
            assertThat(found)
                    .noneMatch(pair -> waitsFor(pair.second(), pair.first()) || waitsFor(pair.first(), pair.second()));
            found.forEach(pair -> pair.second().addPrerequisite(pair.first()));
        }

        for (TickHandle writer : all) {
            for (TickHandle other : all) {
                if (writer != other
                        && writer.placement().spec().access().equals(WRITER.access())
                        && other.placement().spec().access().isPresent()) {
                    assertThat(waitsFor(writer, other) || waitsFor(other, writer))
                            .as("%s and %s", writer, other)
                            .isTrue();
                }
            }
        }
    }

    private static boolean waitsFor(TickHandle function, TickHandle prerequisite) {
        Set<TickHandle> reached = new HashSet<>();
        Deque<TickHandle> open = new ArrayDeque<>(List.of(function));
        while (!open.isEmpty()) {
            open.pop().placement().prerequisites().stream().filter(reached::add).forEach(open::push);
        }
        return reached.contains(prerequisite);
    }

    private TickHandle add(String name, TickSpec spec) {
        return scheduler.register(spec.named(name), context -> {});
    }
}
