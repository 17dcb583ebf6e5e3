package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a class of rule tests at 0, 1 and 3 workers. A test's name starts with the rule that it checks. */
@ParameterizedClass(name = "{0} workers")
@ValueSource(ints = {0, 1, 3})
abstract class TickRuleFixture {
    static final long MILLI = 1_000_000;
    static final TickSpec PRE = TickSpec.in(PRE_PHYSICS);
    static final TickSpec POST = TickSpec.in(POST_PHYSICS);
    static final TickFunction NOTHING = context -> {};

    @Parameter
    int workers;

    TickScheduler scheduler;

    /** What the functions from {@link #add} did, as {@code name@GROUP}, and whatever else a test notes. */
    final List<String> log = Collections.synchronizedList(new ArrayList<>());

    @BeforeEach
    void build() {
        scheduler = TickScheduler.builder().workers(workers).build();
    }

    @AfterEach
    void close() {
        scheduler.close();
    }

    void rebuild(UnaryOperator<TickScheduler.Builder> settings) {
        scheduler.close();
        scheduler = settings.apply(TickScheduler.builder().workers(workers)).build();
    }

    TickHandle add(String name, TickSpec spec) {
        return add(name, spec, NOTHING);
    }

    TickHandle add(String name, TickSpec spec, TickFunction then) {
        return scheduler.register(spec.named(name), context -> {
            log.add(name + "@" + context.group());
            then.tick(context);
        });
    }

    /** Registers a function that does something in its first tick and logs nothing. */
    TickHandle once(TickSpec spec, Runnable action) {
        return scheduler.register(spec, context -> {
            context.self().unregister();
            action.run();
        });
    }

    /** Logs each tick as {@code frame:delta in ms}, with any missed periods in brackets. */
    TickHandle timeline(TickSpec spec) {
        return scheduler.register(spec, context -> {
            String missed = context.missedPeriods() == 0 ? "" : "(" + context.missedPeriods() + ")";
            log.add(context.frame() + ":" + context.deltaNanos() / MILLI + missed);
        });
    }

    /** Runs one frame, and returns what was logged in it. */
    List<String> frame() {
        log.clear();
        scheduler.tick(10 * MILLI);
        return List.copyOf(log);
    }

    void frames(int count, long millis) {
        for (int i = 0; i < count; i++) {
            scheduler.tick(millis * MILLI);
        }
    }

    void framesAtRate(int count, int hertz) {
        for (int i = 0; i < count; i++) {
            scheduler.tick(TickScheduler.fixedDeltaNanos(scheduler.frame() + 1, hertz));
        }
    }

    String logged() {
        return String.join(" ", log);
    }

    static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(30, TimeUnit.SECONDS))
                    .as("the other function got its turn")
                    .isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Long enough for a function that does not wait to get ahead. */
    static void dawdle() {
        LockSupport.parkNanos(2 * MILLI);
    }
}
