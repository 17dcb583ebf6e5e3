package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import dev.detent.tick.TickSpan.Kind;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProfilerHookTest extends TickRuleFixture {
    private final List<Seen> spans = Collections.synchronizedList(new ArrayList<>());

    private record Seen(Kind kind, String name, String owner, long calls, long start, long end, long dropped) {}

    private final class Walker implements TickFunction {
        @Override
        public void tick(TickContext context) {
            log.add(context.self().name());
        }
    }

    private final class Flyer implements TickFunction {
        @Override
        public void tick(TickContext context) {
            log.add(context.self().name());
        }
    }

    @Test
    void aBatchIsNamedByItsClassAndABatchOfOneByItsFunction() {
        profile(false);
        scheduler.register(PRE.named("a").ownedBy("zoo"), new Walker());
        scheduler.register(PRE.named("b").ownedBy("zoo"), new Walker());
        scheduler.register(PRE.named("kite").ownedBy("sky"), new Flyer());

        frame();

        assertThat(seen(Kind.BATCH)).containsExactly("ProfilerHookTest$Walker of zoo x2", "kite of sky x1");
    }

    @Test
    void aBatchWithSeveralOwnersIsDividedAmongThem() {
        profile(false);
        for (String owner : List.of("zoo", "zoo", "gone", "zoo", "farm")) {
            scheduler.register(PRE.named("goat").ownedBy(owner), new Walker());
        }
        frame();
        scheduler.releaseOwner("gone");
        spans.clear();

        frame();

        assertThat(seen(Kind.BATCH)).containsExactly("ProfilerHookTest$Walker of zoo x3", "goat of farm x1");
    }

    @Test
    void onRequestEachCallHasASpanEvenOneThatThrows() {
        profile(true);
        for (String name : List.of("a", "b", "c")) {
            add(
                    name,
                    PRE.anyThread().ownedBy("zoo"),
                    context -> assertThat(name).isNotEqualTo("b"));
        }

        assertThatThrownBy(this::frame).isInstanceOf(TickFailedException.class);

        assertThat(seen(Kind.BATCH)).containsExactlyInAnyOrder("a of zoo x1", "b of zoo x1", "c of zoo x1");
        assertThat(spans.get(spans.size() - 1).kind()).isEqualTo(Kind.FRAME);
    }

    @Test
    void largeBatchesKeepTheirOrderAndGetOneSpanEach() {
        List<String> unprofiled = crowdedFrame();
        profile(true);
        assertThat(crowdedFrame()).isEqualTo(unprofiled);
        profile(false);

        assertThat(crowdedFrame()).isEqualTo(unprofiled);

        assertThat(seen(Kind.INTERLEAVED))
                .containsExactly("ProfilerHookTest$Walker of zoo x500", "ProfilerHookTest$Flyer of sky x500");
        List<Seen> turns = ofKind(Kind.INTERLEAVED).toList();
        assertThat(turns.get(0).end()).isEqualTo(turns.get(1).start());
    }

    @Test
    void groupsWavesTimersAndDeferredChangesHaveSpans() {
        profile(false);
        scheduler.register(PRE.anyThread().ownedBy("zoo"), context -> context.defer(() -> add("cub", PRE)));
        scheduler.timers().start(TimerSpec.after(ofMillis(1)).named("bell").ownedBy("zoo"), timer -> {});

        frame();

        assertThat(seen(Kind.GROUP)).hasSize(7);
        assertThat(seen(Kind.WAVE)).hasSize(1);
        assertThat(seen(Kind.TIMER)).containsExactly("bell of zoo x1");
        assertThat(seen(Kind.STEP)).contains("deferred changes of zoo x1");
    }

    @Test
    void aFrameTellsHowMuchOfItsDeltaWasClamped() {
        profile(false);

        frames(1, 400);
        frames(1, 1000);

        assertThat(ofKind(Kind.FRAME).map(Seen::dropped)).containsExactly(0L, 600 * MILLI);
    }

    @Test
    void aProfilerThatThrowsFailsTheFrameWhichStillCompletes() {
        rebuild(builder -> builder.profiler(span -> {
            throw new ArithmeticException();
        }));
        add("step", PRE.anyThread().endingIn(POST_PHYSICS));
        add("last", TickSpec.in(LAST_DEMOTABLE));

        assertThatThrownBy(this::frame).hasMessageContaining("profiler").hasCauseInstanceOf(ArithmeticException.class);

        assertThat(log).hasSize(2);
    }

    private List<String> crowdedFrame() {
        for (int i = 0; i < 500; i++) {
            scheduler.register(PRE.named("w" + i).ownedBy("zoo"), new Walker());
            scheduler.register(PRE.named("f" + i).ownedBy("sky"), new Flyer());
        }
        return frame();
    }

    private void profile(boolean eachFunction) {
        spans.clear();
        rebuild(builder -> builder.profiler(new TickProfiler() {
            @Override
            public void spanEnded(TickSpan span) {
                spans.add(new Seen(
                        span.kind(),
                        span.name(),
                        span.owner(),
                        span.calls(),
                        span.startNanos(),
                        span.endNanos(),
                        span.droppedNanos()));
            }

            @Override
            public boolean timesEachFunction() {
                return eachFunction;
            }
        }));
    }

    private Stream<Seen> ofKind(Kind kind) {
        return spans.stream().filter(span -> span.kind() == kind);
    }

    private List<String> seen(Kind kind) {
        return ofKind(kind)
                .map(span -> span.name() + " of " + span.owner() + " x" + span.calls())
                .toList();
    }
}
