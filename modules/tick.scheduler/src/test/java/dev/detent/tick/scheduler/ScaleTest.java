package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large and awkward graphs. Nothing is timed: a step that took quadratic time would not finish. */
class ScaleTest {
    private static final int SIZE = 100_000;
    private static final TickSpec PRE = TickSpec.in(PRE_PHYSICS);

    private final TickScheduler scheduler = TickScheduler.builder().workers(1).build();
    private final List<Integer> order = new ArrayList<>();

    @AfterEach
    void close() {
        scheduler.close();
    }

    private TickHandle add(TickSpec spec, int number) {
        return scheduler.register(spec, context -> order.add(number));
    }

    @ParameterizedTest
    @ValueSource(strings = {"forwards", "backwards", "at random"})
    void aDeepChainRunsInOrderHoweverItIsBuilt(String direction) {
        List<TickHandle> chain =
                IntStream.range(0, SIZE).mapToObj(i -> add(PRE, i)).toList();
        List<Integer> links = new ArrayList<>(IntStream.range(1, SIZE).boxed().toList());
        if (direction.equals("backwards")) {
            Collections.reverse(links);
        } else if (direction.equals("at random")) {
            Collections.shuffle(links, new Random(1));
        }
        links.forEach(i -> chain.get(i).addPrerequisite(chain.get(i - 1)));
        TickHandle late = add(TickSpec.in(POST_PHYSICS), -1);
        chain.get(0).addPrerequisite(late);
        add(PRE.highPriority().after(chain.get(SIZE - 1)), SIZE);

        scheduler.tick(1);

        assertThat(order).hasSize(SIZE + 2).isSorted();
        assertThat(chain.get(SIZE - 1).placement().demotedBy()).hasSize(SIZE);
        assertThatIllegalArgumentException().isThrownBy(() -> late.addPrerequisite(chain.get(SIZE - 1)));
    }

    @Test
    void oneFunctionCanHaveVeryManyDependentsOrPrerequisites() {
        TickHandle first = add(PRE, 0);
        TickHandle last = add(PRE, 2);
        List<TickHandle> middle =
                IntStream.range(0, SIZE).mapToObj(i -> add(PRE.after(first), 1)).toList();
        middle.forEach(last::addPrerequisite);

        scheduler.tick(1);
        assertThat(order).hasSize(SIZE + 2).isSorted();

        middle.forEach(TickHandle::unregister);
        assertThat(last.placement().prerequisites()).isEmpty();
    }

    @Test
    void largeSetsCostTheirSumAlsoWhenOneIsAChain() {
        IntStream.range(0, SIZE / 2).forEach(i -> add(PRE.memberOf("late").afterSet("early"), SIZE));
        TickHandle previous = add(PRE, -1);
        for (int i = 0; i < SIZE / 2; i++) {
            previous = add(PRE.memberOf("early").beforeSet("late").after(previous), i);
        }

        scheduler.tick(1);

        assertThat(order).hasSize(SIZE + 1).isSorted();
    }

    @Test
    void aMillionNewcomersJoinOneFrameAndTheRestTheNext() {
        List<String> warnings = new ArrayList<>();
        try (TickScheduler crowded =
                TickScheduler.builder().onWarning(warnings::add).build()) {
            crowded.register(
                    PRE.every(ofDays(1)),
                    context -> IntStream.rangeClosed(0, 1_000_000).forEach(i -> crowded.register(PRE, spawned -> {})));

            crowded.tick(1);

            assertThat(crowded.tickCount()).isEqualTo(1 + 1_000_000);
            assertThat(warnings).hasSize(1);
        }
    }
}
