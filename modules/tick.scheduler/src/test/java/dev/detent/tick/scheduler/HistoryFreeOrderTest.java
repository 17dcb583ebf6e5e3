package dev.detent.tick.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rule P9: the order that nothing promises follows from the registered functions, and not from how they came to be. */
class HistoryFreeOrderTest {
    private static final int FUNCTIONS = 3000;
    private static final long DELTA = 10_000_000;
    private static final TickSpec PRE = TickSpec.in(TickGroup.PRE_PHYSICS);

    private final List<String> calls = new ArrayList<>();
    private final List<TickFunction> classes =
            List.of(tick -> note(tick), tick -> note(tick), tick -> note(tick), tick -> note(tick));

    private TickScheduler scheduler;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("detent.seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void p9OneStateHasOneOrderWhateverItsHistory(int seed) {
        List<String> direct = play(seed, null);

        assertThat(direct).hasSizeGreaterThan(5 * FUNCTIONS);
        assertThat(play(seed, new Random(2L * seed))).isEqualTo(direct);
        assertThat(play(seed, new Random(2L * seed + 1))).isEqualTo(direct);
    }

    /** Builds the state of a seed, by way of random detours if there is a history, and returns the next calls. */
    private List<String> play(int seed, Random history) {
        scheduler = TickScheduler.builder()
                .workers(history == null ? 0 : history.nextInt(2))
                .build();
        try (TickScheduler closing = scheduler) {
            Random state = new Random(seed);
            TickLevel level = scheduler.mainCollection().newLevel("level");
            List<TickHandle> kept = new ArrayList<>();
            List<TickHandle> timed = new ArrayList<>();
            List<TickHandle> temporary = new ArrayList<>();
            List<Runnable> links = new ArrayList<>();
            for (int i = 0; i < FUNCTIONS; i++) {
                TickSpec spec = spec(state, i).named("f" + i);
                TickHandle function = scheduler.register(
                        state.nextBoolean() ? spec.inLevel(level) : spec, classes.get(state.nextInt(classes.size())));
                if (i > 0 && state.nextInt(5) == 0) {
                    TickHandle prerequisite = kept.get(state.nextInt(i));
                    links.add(() -> function.addPrerequisite(prerequisite));
                }
                kept.add(function);
                if (spec.frames() > 0 || !spec.interval().isZero()) {
                    timed.add(function);
                }
                if (history != null) {
                    detour(history, kept, temporary, level);
                }
            }
            if (history != null) {
                Collections.shuffle(links, history);
                Collections.shuffle(kept, history);
                Collections.shuffle(timed, history);
            }
            links.forEach(Runnable::run);
            temporary.forEach(TickHandle::unregister);
            level.setVisible(true);
            // Deadlines are part of the state, so they start afresh.
            timed.forEach(function -> function.setEnabled(false));
            kept.forEach(function -> function.setTimeDilation(1));
            kept.forEach(function -> function.setEnabled(true));
            calls.clear();
            for (int frame = 0; frame < 8; frame++) {
                closing.tick(DELTA);
            }
            return List.copyOf(calls);
        }
    }

    private void detour(Random history, List<TickHandle> kept, List<TickHandle> temporary, TickLevel level) {
        int later = history.nextInt(kept.size());
        TickHandle function = kept.get(later);
        switch (history.nextInt(7)) {
            case 0 -> temporary.add(scheduler.register(spec(history, later), classes.get(history.nextInt(4))));
            case 1 -> function.setEnabled(!function.isEnabled());
            case 2 -> function.setTimeDilation(history.nextInt(3));
            case 3 -> {
                TickHandle before = scheduler.register(PRE.highPriority(), classes.get(0));
                function.addPrerequisite(before);
                temporary.add(before);
            }
            case 4 -> temporary.add(scheduler.register(PRE.after(function).highPriority(), classes.get(1)));
            case 5 -> {
                if (!temporary.isEmpty()) {
                    temporary.remove(history.nextInt(temporary.size())).unregister();
                }
            }
            default -> {
                if (history.nextInt(25) == 0) {
                    level.setVisible(history.nextInt(3) > 0);
                    scheduler.tick(history.nextInt(40_000_000));
                }
            }
        }
    }

    /** Sets order only lower indices before higher ones, as the edges do, so there is never a cycle. */
    private static TickSpec spec(Random random, int index) {
        TickSpec spec = random.nextInt(8) == 0 ? TickSpec.in(TickGroup.POST_PHYSICS) : PRE;
        spec = switch (random.nextInt(10)) {
            case 0, 1 -> spec.every(Duration.ofMillis(10 + random.nextInt(30)));
            case 2 -> spec.everyFrames(1 + random.nextInt(3));
            default -> spec;
        };
        if (random.nextInt(30) == 0) {
            spec = index < FUNCTIONS / 2 ? spec.memberOf("early") : spec.afterSet("early");
        }
        return switch (random.nextInt(12)) {
            case 0 -> spec.anyThread();
            case 1 -> spec.declaring(TickAccess.ownFields());
            case 2 -> spec.declaring(TickAccess.ownFields().writes(String.class));
            default -> spec;
        };
    }

    private void note(TickContext tick) {
        String name = tick.self().name();
        if (scheduler.isGameThread()) {
            calls.add(name);
        } else {
            tick.defer(() -> calls.add(name));
        }
    }
}
