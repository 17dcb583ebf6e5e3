package dev.detent.tick.scheduler.model;

import static java.time.Duration.ofNanos;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Plays a script on the real scheduler, and records each frame. */
final class RealSchedulerRun implements AutoCloseable {
    private final RandomScript script;
    private final TickScheduler scheduler;
    private final List<TickLevel> levels = new ArrayList<>();
    private final Map<String, TickHandle> handles = new ConcurrentHashMap<>();
    private final AtomicLong stamps = new AtomicLong();
    private List<String> known;
    private RecordedFrame recording;

    RealSchedulerRun(RandomScript script, TickScheduler.Builder builder) {
        this.script = script;
        scheduler = builder.maxWaves(RandomScript.MAX_WAVES)
                .onWarning(warning -> {})
                .build();
        for (int i = 0; i < RandomScript.LEVELS; i++) {
            levels.add(scheduler.mainCollection().newLevel("level " + i));
        }
    }

    RecordedFrame play(long frame, List<String> known) {
        this.known = known;
        recording = new RecordedFrame();
        act(frame, RandomScript.HOST);
        try {
            scheduler.tick(script.delta(frame));
        } catch (TickFailedException failure) {
            Stream.concat(Stream.of(failure), Stream.of(failure.getSuppressed()))
                    .forEach(each -> recording.failures.add(((TickFailedException) each).function()));
        }
        return recording;
    }

    @Override
    public void close() {
        scheduler.close();
    }

    private void tick(String name, TickContext context) {
        long started = stamps.incrementAndGet();
        if (scheduler.isGameThread()) {
            recording.order.add(name);
        } else {
            context.defer(() -> recording.applied.add(name));
            dawdle(name.hashCode() & 3);
        }
        try {
            act(context.frame(), name);
        } finally {
            RecordedFrame.Call call = new RecordedFrame.Call(
                    context.deltaNanos(), context.missedPeriods(), context.group(), started, stamps.incrementAndGet());
            if (recording.calls.put(name, call) != null
                    || !context.self().name().equals(name)) {
                context.defer(() -> recording.failures.add("ticked twice or as another: " + name));
            }
        }
    }

    /** Makes some calls dear enough to be handed to workers, and long enough to expose a missing wait. */
    private static void dawdle(int kind) {
        if (kind == 0) {
            LockSupport.parkNanos(20_000);
        }
    }

    private void act(long frame, String actor) {
        for (RandomScript.Step step : script.steps(frame, actor, known)) {
            try {
                perform(step);
            } catch (IllegalArgumentException refusal) {
                recording.failures.add(actor);
            }
        }
    }

    private void perform(RandomScript.Step step) {
        TickHandle target = handles.get(step.target());
        TickHandle other = step.other() == null ? null : handles.get(step.other());
        switch (step.kind()) {
            case REGISTER -> {
                TickSpec spec = step.spec().inLevel(levels.get((int) step.amount()));
                handles.put(step.target(), scheduler.register(other == null ? spec : spec.after(other), of(step)));
            }
            case PAUSE, RESUME -> scheduler.setPaused(step.kind() == RandomScript.Kind.PAUSE);
            case DILATE -> scheduler.setTimeDilation(step.amount() / 2.0);
            case SET_MODE -> scheduler.setMode(FrameMode.values()[(int) step.amount()]);
            case HIDE, SHOW -> levels.get((int) step.amount()).setVisible(step.kind() == RandomScript.Kind.SHOW);
            case THROW -> throw new ArithmeticException("planned");
            default -> {
                // A registration that was refused on the spot left no handle.
                if (target != null) {
                    change(step, target, other);
                }
            }
        }
    }

    private static void change(RandomScript.Step step, TickHandle target, TickHandle other) {
        switch (step.kind()) {
            case UNREGISTER -> target.unregister();
            case ENABLE, DISABLE -> target.setEnabled(step.kind() == RandomScript.Kind.ENABLE);
            case SET_INTERVAL -> target.setInterval(ofNanos(step.amount()));
            case LINK -> Optional.ofNullable(other).ifPresent(target::addPrerequisite);
            default -> Optional.ofNullable(other).ifPresent(target::removePrerequisite);
        }
    }

    /** Two classes, so that batching by class has something to reorder. */
    private TickFunction of(RandomScript.Step step) {
        String name = step.target();
        if (name.hashCode() % 2 == 0) {
            return context -> tick(name, context);
        }
        return context -> tick(name, context);
    }
}
