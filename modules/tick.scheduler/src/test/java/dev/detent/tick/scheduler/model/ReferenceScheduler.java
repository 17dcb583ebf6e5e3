package dev.detent.tick.scheduler.model;

import static dev.detent.tick.TickGroup.NEWLY_SPAWNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The tick rules, written for reading and not for speed. Where they leave the order open it follows the real
 * scheduler's recording, and checks that each choice was allowed; everything else it works out for itself.
 */
final class ReferenceScheduler {
    private static final int WAVE = NEWLY_SPAWNED.ordinal();

    private final RandomScript script;
    private final ReferenceGraph graph = new ReferenceGraph();
    private final boolean[] hidden = new boolean[RandomScript.LEVELS];
    private final long[] now = new long[3];
    private final long[] advance = new long[3];
    private final long[] clockFrames = new long[3];
    private boolean paused;
    private boolean framePaused;
    private FrameMode mode = FrameMode.ALL;
    private FrameMode frameMode;
    private long dilationInHalves = 2;
    private long carriedHalves;

    private final Set<ReferenceFunction> planned = new HashSet<>();
    private final Set<ReferenceFunction> newcomers = new HashSet<>();
    private final Map<String, Integer> unappliedUntil = new HashMap<>();
    private final Set<ReferenceFunction> called = new HashSet<>();
    private final List<ReferenceFunction> justCalled = new ArrayList<>();
    private final List<Runnable> atFrameEnd = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private long frame;
    private boolean inFrame;
    private int waves;
    private List<String> known;
    private RecordedFrame real;
    private Deque<String> order;
    private Deque<String> applied;

    ReferenceScheduler(RandomScript script) {
        this.script = script;
    }

    List<String> registered() {
        return List.copyOf(graph.functions.keySet());
    }

    void verifyFrame(RecordedFrame recording) {
        real = recording;
        order = new ArrayDeque<>(real.order);
        applied = new ArrayDeque<>(real.applied);
        known = registered();
        frame++;
        act(RandomScript.HOST);
        startFrame();
        for (int group = 0; group < WAVE; group++) {
            int stage = group;
            run(planned.stream().filter(function -> function.start == stage).toList(), group);
            for (List<ReferenceFunction> wave = join(group); !wave.isEmpty(); wave = join(group)) {
                waves++;
                run(wave, WAVE);
            }
        }
        inFrame = false;
        atFrameEnd.forEach(Runnable::run);
        assertThat(real.calls.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        called.stream().map(function -> function.name).toList());
        assertThat(real.failures).containsExactlyInAnyOrderElementsOf(failures);
        Stream.of(called, newcomers, atFrameEnd, failures).forEach(Collection::clear);
    }

    private void startFrame() {
        long delta = script.delta(frame);
        long halves = Math.min(delta, 400_000_000) * dilationInHalves + carriedHalves;
        carriedHalves = halves % 2;
        frameMode = mode;
        framePaused = paused || mode == FrameMode.PAUSED;
        advance[TickClock.REAL.ordinal()] = delta;
        advance[TickClock.UNPAUSED.ordinal()] = halves / 2;
        advance[TickClock.GAME.ordinal()] = framePaused ? 0 : halves / 2;
        for (TickClock clock : TickClock.values()) {
            now[clock.ordinal()] += advance[clock.ordinal()];
            clockFrames[clock.ordinal()] += framePaused && clock == TickClock.GAME ? 0 : 1;
        }
        graph.placeAll();
        newcomers.clear();
        waves = 0;
        inFrame = true;
        for (ReferenceFunction function : graph.functions.values()) {
            int clock = function.spec.clock().ordinal();
            if (canRun(function) && function.isDue(now[clock], clockFrames[clock])) {
                planned.add(function);
            }
        }
    }

    private boolean canRun(ReferenceFunction function) {
        return function.active
                && function.tickedInFrame != frame
                && !(framePaused && function.spec.clock() == TickClock.GAME)
                && frameMode != FrameMode.TIME_ONLY
                && (frameMode != FrameMode.VIEWPORTS_ONLY || function.spec.isInViewports());
    }

    private List<ReferenceFunction> join(int group) {
        graph.placeNew();
        List<ReferenceFunction> wave = new ArrayList<>();
        for (ReferenceFunction function : newcomers) {
            if (canRun(function) && (function.start > group || waves < RandomScript.MAX_WAVES)) {
                planned.add(function);
                function.newcomer = true;
                if (function.start <= group) {
                    wave.add(function);
                }
            }
        }
        newcomers.clear();
        return wave;
    }

    private void run(List<ReferenceFunction> stage, int group) {
        for (ReferenceFunction function : stage) {
            if (function.spec.isAnyThread()) {
                call(function, group);
                unappliedUntil.put(function.name, group == WAVE ? WAVE : function.end);
            }
        }
        while (stage.stream().anyMatch(planned::contains)) {
            List<ReferenceFunction> waiting =
                    stage.stream().filter(planned::contains).toList();
            ReferenceFunction next = waiting.stream()
                    .filter(function -> real.calls.containsKey(function.name))
                    .min(Comparator.comparingLong(
                            function -> real.calls.get(function.name).started()))
                    .orElseThrow(() -> new AssertionError("None of these was called: " + waiting));
            if (!next.highPriority && !next.newcomer) {
                assertThat(waiting).as("P8: before %s", next).noneMatch(other -> other.highPriority && !other.newcomer);
            }
            checkRanAlone(next);
            call(next, group);
            if (next.isParallel()) {
                unappliedUntil.put(next.name, group);
            } else {
                assertThat(order.poll()).as("what ran next on the game thread").isEqualTo(next.name);
                act(next.name);
            }
        }
        justCalled.forEach(this::checkPrerequisitesFinished);
        justCalled.clear();
        while (unappliedUntil.containsValue(group)) {
            String next = applied.poll();
            assertThat(unappliedUntil.remove(next))
                    .as("C5: barrier of %s", next)
                    .isEqualTo(group);
            act(next);
        }
    }

    private void call(ReferenceFunction function, int group) {
        planned.remove(function);
        called.add(function);
        justCalled.add(function);
        function.tickedInFrame = frame;
        int clock = function.spec.clock().ordinal();
        long[] tick = function.tick(now[clock], advance[clock], clockFrames[clock]);
        assertThat(real.calls.get(function.name))
                .as("the call of %s", function)
                .isNotNull()
                .extracting(RecordedFrame.Call::delta, RecordedFrame.Call::missed, RecordedFrame.Call::group)
                .containsExactly(tick[0], tick[1], TickGroup.values()[group]);
    }

    /** Only parallel functions that do not conflict may run at the same time (rules A1 and A3). */
    private void checkRanAlone(ReferenceFunction function) {
        for (ReferenceFunction earlier : justCalled) {
            boolean mayOverlap = earlier.spec.isAnyThread()
                    || (earlier.isParallel()
                            && function.isParallel()
                            && !earlier.writesWhatIsUsedBy(function)
                            && !function.writesWhatIsUsedBy(earlier));
            if (!mayOverlap) {
                assertThat(real.calls.get(earlier.name).finished())
                        .as("A3: %s before %s", earlier, function)
                        .isLessThan(real.calls.get(function.name).started());
            }
        }
    }

    private void checkPrerequisitesFinished(ReferenceFunction function) {
        for (ReferenceFunction ancestor : function.ancestors) {
            if (called.contains(ancestor)) {
                assertThat(real.calls.get(ancestor.name).finished())
                        .as("P5: %s before %s", ancestor, function)
                        .isLessThan(real.calls.get(function.name).started());
            }
        }
    }

    private void act(String actor) {
        for (RandomScript.Step step : script.steps(frame, actor, known)) {
            if (!perform(step)) {
                failures.add(actor);
            }
            graph.functions.values().forEach(this::refresh);
            if (step.kind() == RandomScript.Kind.THROW) {
                return;
            }
        }
    }

    private void refresh(ReferenceFunction function) {
        boolean active = function.enabled && !hidden[function.level];
        if (active && !function.active) {
            newcomers.add(function);
        } else if (!active) {
            planned.remove(function);
            function.forget();
        }
        function.active = active;
    }

    /** Returns false if the step throws or is refused. */
    private boolean perform(RandomScript.Step step) {
        ReferenceFunction target = graph.functions.get(step.target());
        ReferenceFunction other = graph.functions.get(step.other());
        switch (step.kind()) {
            case REGISTER -> {
                return register(new ReferenceFunction(step.target(), step.spec(), (int) step.amount()), other);
            }
            case PAUSE, RESUME -> paused = step.kind() == RandomScript.Kind.PAUSE;
            case DILATE -> dilationInHalves = step.amount();
            case SET_MODE -> mode = FrameMode.values()[(int) step.amount()];
            case HIDE, SHOW -> hidden[(int) step.amount()] = step.kind() == RandomScript.Kind.HIDE;
            case THROW -> {
                return false;
            }
            default -> {
                return target == null || change(step, target, other);
            }
        }
        return true;
    }

    private boolean register(ReferenceFunction function, ReferenceFunction after) {
        function.after.add(after);
        graph.functions.put(function.name, function);
        if (graph.waitsForItself(function)) {
            graph.functions.remove(function.name);
            return false;
        }
        return true;
    }

    private boolean change(RandomScript.Step step, ReferenceFunction target, ReferenceFunction other) {
        switch (step.kind()) {
            case UNREGISTER -> {
                target.enabled = false;
                refresh(target);
                graph.functions.remove(target.name);
            }
            case ENABLE, DISABLE -> target.enabled = step.kind() == RandomScript.Kind.ENABLE;
            case SET_INTERVAL -> {
                if (inFrame) {
                    atFrameEnd.add(() -> target.setInterval(step.amount()));
                } else {
                    target.setInterval(step.amount());
                }
            }
            case LINK -> {
                if (target.after.add(other) && graph.waitsForItself(target)) {
                    target.after.remove(other);
                    return false;
                }
            }
            default -> target.after.remove(other);
        }
        return true;
    }
}
