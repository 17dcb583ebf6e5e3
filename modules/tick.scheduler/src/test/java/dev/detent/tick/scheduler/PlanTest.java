package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlacement.Idle;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    private static final long MILLI = 1_000_000;
    private static final TickSpec PRE = TickSpec.in(PRE_PHYSICS);

    private final List<TickHandle> called = new ArrayList<>();
    private final List<TickFunction> classes =
            List.of(tick -> called.add(tick.self()), tick -> called.add(tick.self()), tick -> called.add(tick.self()));
    private TickScheduler scheduler = TickScheduler.builder().workers(0).build();

    @AfterEach
    void close() {
        scheduler.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void functionsAreListedInTheOrderInWhichTheyThenRun(boolean shuffled) {
        if (shuffled) {
            rebuild(TickScheduler.builder().shuffle(7));
        }
        Random random = new Random(1);
        List<TickHandle> all = new ArrayList<>();
        for (int frame = 1; frame <= 25; frame++) {
            for (int i = 0; i < (frame == 1 && !shuffled ? 4000 : 40); i++) {
                all.add(scheduler.register(randomSpec(random, all), classes.get(random.nextInt(classes.size()))));
            }
            for (int i = 0; i < 30; i++) {
                change(all.get(random.nextInt(all.size())), random);
            }
            scheduler.setPaused(frame == 20);
            List<TickHandle> planned = handles(scheduler.plan());

            called.clear();
            scheduler.tick(10 * MILLI);

            assertThat(planned.size())
                    .isEqualTo(all.stream().filter(TickHandle::isRegistered).count());
            planned.retainAll(new HashSet<>(called));
            assertThat(planned).as("frame %d", frame).isEqualTo(called);
        }
    }

    @Test
    void takingThePlanDoesNotChangeAShuffledOrder() {
        List<List<String>> orders = new ArrayList<>();
        for (boolean looks : new boolean[] {false, true}) {
            rebuild(TickScheduler.builder().shuffle(3));
            IntStream.range(0, 20).forEach(i -> add("f" + i, PRE));
            called.clear();
            for (int frame = 0; frame < 3; frame++) {
                if (looks) {
                    scheduler.plan();
                    scheduler.plan();
                }
                scheduler.tick(1);
            }
            orders.add(called.stream().map(TickHandle::name).toList());
        }
        assertThat(orders.get(1)).isEqualTo(orders.get(0));
    }

    @Test
    void aPlacementHasTheSpecAsItIsNow() {
        TickLevel level = scheduler.newCollection("menus").newLevel("pause");
        TickHandle other = add("other", PRE.inLevel(level));
        TickSpec asked = PRE.inLevel(level)
                .ownedBy("acme")
                .anyThread()
                .endingIn(POST_PHYSICS)
                .on(TickClock.REAL)
                .memberOf("m")
                .afterSet("a")
                .beforeSet("b")
                .atRate(7)
                .spread()
                .highPriority()
                .inViewports()
                .notOnServers();
        TickHandle function = add("it", asked);
        function.addPrerequisite(other);
        function.setEnabled(false);

        TickPlacement placement = scheduler.plan().placementOf(function);

        assertThat(placement.spec())
                .usingRecursiveComparison()
                .isEqualTo(asked.named("it").after(other).disabled());
        assertThat(placement.collection().name()).isEqualTo("menus");
        assertThat(placement.type()).isEqualTo(classes.get(0).getClass());
    }

    @Test
    void prerequisitesAndDependentsComeThroughSetsToo() {
        TickHandle early = add("early", PRE.beforeSet("crowd"));
        TickHandle one = add("one", PRE.memberOf("crowd"));
        TickHandle two = add("two", PRE.memberOf("crowd"));
        TickHandle late = add("late", PRE.afterSet("crowd").after(two));
        TickPlan plan = scheduler.plan();
        one.unregister();

        assertThat(plan.placementOf(late).prerequisites()).containsExactly(two, one);
        assertThat(plan.placementOf(early).dependents()).containsExactly(one, two);
        assertThat(plan.placementOf(one).prerequisites()).containsExactly(early);
        assertThat(plan.placementOf(two).dependents()).containsExactly(late);
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.plan().placementOf(one));
    }

    @Test
    void anIdleFunctionHasAllItsReasons() {
        rebuild(TickScheduler.builder().dedicatedServer(true));
        TickLevel level = scheduler.mainCollection().newLevel("cave");
        TickHandle idle = add("idle", PRE.disabled().inLevel(level).notOnServers());
        TickHandle menu = add("menu", PRE.on(TickClock.UNPAUSED).inViewports());
        level.setVisible(false);
        scheduler.setPaused(true);
        scheduler.setMode(FrameMode.VIEWPORTS_ONLY);

        assertThat(idle.placement().idle()).containsExactly(Idle.values());
        assertThat(menu.placement().idle()).isEmpty();
    }

    @Test
    void aTimedFunctionSaysWhenItIsDue() {
        TickHandle timed = add("timed", PRE.every(ofMillis(100)));
        TickHandle counted = add("counted", PRE.everyFrames(5));
        assertThat(timed.placement().nanosUntilDue()).isEmpty();

        scheduler.tick(30 * MILLI);
        scheduler.tick(30 * MILLI);

        assertThat(timed.placement().nanosUntilDue()).hasValue(70 * MILLI);
        assertThat(timed.placement().framesUntilDue()).isEmpty();
        assertThat(counted.placement().framesUntilDue()).hasValue(4);
        assertThat(counted.placement().nanosUntilDue()).isEmpty();
    }

    @Test
    void aPlanTakenInAWaveHoldsTheWaveAndWhatIsStillToJoin() {
        List<TickPlan> plans = new ArrayList<>();
        scheduler.register(
                PRE.named("spawner"),
                spawner -> scheduler.register(PRE.named("child"), child -> {
                    add("grandchild", TickSpec.in(POST_PHYSICS));
                    plans.add(scheduler.plan());
                }));

        scheduler.tick(1);

        assertThat(handles(plans.get(0)))
                .extracting(TickHandle::name)
                .containsExactly("spawner", "child", "grandchild");
        assertThat(plans.get(0).frame()).isEqualTo(1);
    }

    @Test
    void deepChainsAndLargeSetsCostNoMoreThanTheirSize() {
        TickHandle root = add("root", TickSpec.in(POST_PHYSICS));
        TickHandle last = root;
        for (int i = 0; i < 20_000; i++) {
            last = add("link", PRE.after(last).memberOf("links"));
            add("reader", PRE.afterSet("links"));
        }

        TickPlan plan = scheduler.plan();

        assertThat(plan.functions().stream()
                        .filter(function -> !function.demotedBy().isEmpty())
                        .count())
                .isEqualTo(40_000);
        assertThat(plan.placementOf(last).demotedBy().get(19_999)).isSameAs(root);
        assertThat(plan.functions().get(40_000).prerequisites().size()).isEqualTo(20_000);
    }

    private static TickSpec randomSpec(Random random, List<TickHandle> earlier) {
        TickSpec spec = TickSpec.in(random.nextInt(4) == 0 ? POST_PHYSICS : PRE_PHYSICS);
        return switch (random.nextInt(24)) {
            case 0 -> spec.highPriority();
            case 1 -> spec.anyThread();
            case 2, 3 -> spec.every(ofMillis(10 + random.nextInt(50)));
            case 4 -> spec.everyFrames(3);
            case 5 -> spec.on(TickClock.UNPAUSED);
            case 6 -> spec.memberOf("set");
            case 7, 8 -> earlier.isEmpty() ? spec : spec.after(earlier.get(random.nextInt(earlier.size())));
            default -> spec;
        };
    }

    private static void change(TickHandle function, Random random) {
        switch (random.nextInt(4)) {
            case 0 -> function.unregister();
            case 1 -> function.setInterval(ofMillis(20 * random.nextInt(2)));
            default -> function.setEnabled(random.nextBoolean());
        }
    }

    private static List<TickHandle> handles(TickPlan plan) {
        return new ArrayList<>(
                plan.functions().stream().map(TickPlacement::handle).toList());
    }

    private TickHandle add(String name, TickSpec spec) {
        return scheduler.register(spec.named(name), classes.get(0));
    }

    private void rebuild(TickScheduler.Builder builder) {
        scheduler.close();
        scheduler = builder.workers(0).build();
    }
}
