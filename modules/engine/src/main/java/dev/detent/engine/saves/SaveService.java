package dev.detent.engine.saves;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.state.save.file.SaveContent;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.SaveInfo;
import dev.detent.world.SaveOutcome;
import dev.detent.world.SaveOutcome.Kind;
import dev.detent.world.Saves;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Saves} service. It collects the requests of a frame, and carries them out when that has ended. */
public final class SaveService implements Saves, AutoCloseable {
    /** No history is longer, and a longer time might not fit in nanoseconds. */
    private static final Duration LONGEST_REWIND = Duration.ofDays(1);

    private final CallerCheck callers;
    private final CurrentFrame frame;
    private final RunSaver saver;
    private final RewindPoints points;
    private final Consumer<String> warnings;
    private final Supplier<LoadJournal> journal;
    private final SaveStore store = new SaveStore();
    private final List<Request> requests = new ArrayList<>();
    private final Queue<SaveOutcome> finished = new ConcurrentLinkedQueue<>();

    /** The last load or rewind that was asked for. */
    private @Nullable Request jump;

    private List<SaveOutcome> shown = List.of();
    private long jumps;
    private boolean started;
    private boolean replacing;
    private boolean closed;

    private record Request(Kind kind, String name, Runnable action) {}

    private record Outcome(Kind kind, String name, Optional<String> failure) implements SaveOutcome {}

    /** All that decides what later requests do, apart from the files. */
    public static final class Mark {
        private final RewindPoints.Mark points;
        private final Map<String, SaveContent> memory;
        private final List<Request> requests;
        private final @Nullable Request jump;

        private Mark(SaveService service) {
            points = service.points.mark();
            memory = service.store.memory;
            requests = service.requests.isEmpty() ? List.of() : List.copyOf(service.requests);
            jump = service.jump;
        }
    }

    /** {@code journal} is first asked after {@link #start}. */
    public SaveService(
            CallerCheck callers,
            CurrentFrame frame,
            RunSaver saver,
            RewindPoints points,
            Consumer<String> warnings,
            Supplier<LoadJournal> journal) {
        this.callers = callers;
        this.frame = frame;
        this.saver = saver;
        this.points = points;
        this.warnings = warnings;
        this.journal = journal;
    }

    /** Call it once the scene has loaded. With no folder, saves stay in memory. */
    public void start(Optional<Path> userFolder) {
        userFolder.ifPresent(folder -> store.useFolder(folder.resolve("saves")));
        started = true;
    }

    @Override
    public void save(String name, String label) {
        requireNonNull(label, "label");
        ask("Saves.save", Kind.SAVE, name, () -> {
            String checked = SaveNames.checked(name);
            // Half of a function's work must not replace a save that the player can go on from.
            if (frame.willThrow()) {
                throw new IllegalStateException("a function has failed in this frame");
            }
            store.write(checked, saver.save(label), failure -> report(Kind.SAVE, name, failure));
        });
    }

    @Override
    public void load(String name) {
        ask("Saves.load", Kind.LOAD, name, () -> loadNow(name));
    }

    @Override
    public void delete(String name) {
        ask(
                "Saves.delete",
                Kind.DELETE,
                name,
                () -> store.delete(SaveNames.normalized(name), failure -> report(Kind.DELETE, name, failure)));
    }

    @Override
    public void checkpoint(String name) {
        ask("Saves.checkpoint", Kind.CHECKPOINT, name, () -> points.addCheckpoint(name));
    }

    @Override
    public void removeCheckpoint(String name) {
        ask("Saves.removeCheckpoint", Kind.CHECKPOINT, name, () -> points.removeCheckpoint(name));
    }

    @Override
    public void rewindTo(String checkpoint) {
        ask(
                "Saves.rewindTo",
                Kind.REWIND,
                checkpoint,
                () -> rewindNow(checkpoint, points.leaveForCheckpoint(checkpoint), points.whyNoCheckpoint()));
    }

    @Override
    public void keepHistory(Duration length, Duration spacing) {
        callers.requireChange("Saves.keepHistory");
        points.setSettings(HistorySettings.of(length, spacing));
    }

    @Override
    public void rewind(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("Cannot rewind by " + time + ", which is negative.");
        }
        long nanos = (time.compareTo(LONGEST_REWIND) > 0 ? LONGEST_REWIND : time).toNanos();
        ask("Saves.rewind", Kind.REWIND, "", () -> rewindNow("", points.leaveForPast(nanos), points.whyNoHistory()));
    }

    @Override
    public List<SaveInfo> list() {
        requireOutsideFrames("Saves.list");
        try {
            return store.list();
        } catch (InputException e) {
            warnings.accept("the saves cannot be listed: " + e.getMessage());
            return List.of();
        }
    }

    @Override
    public List<SaveOutcome> outcomes() {
        requireOutsideFrames("Saves.outcomes");
        return shown;
    }

    /** Carries out the requests so far. Call it after each frame, and after the scene has loaded. */
    public void carryOutRequests() {
        carryOutAllButJump();
        Request last = jump;
        jump = null;
        if (last != null) {
            jumps++;
            replacingState(() -> attempt(last));
        }
        try {
            points.extendHistory();
        } catch (IllegalStateException e) {
            report(Kind.CHECKPOINT, "", e);
        }
    }

    /** Forgets the requests so far. */
    public void dropRequests() {
        requests.clear();
        jump = null;
    }

    /** Runs a restore or a load, and ignores what components ask for as they end or are made in it. */
    public void replacingState(Runnable replacement) {
        replacing = true;
        try {
            replacement.run();
        } finally {
            replacing = false;
        }
    }

    /** Whether a restore or a load is under way. */
    public boolean isReplacingState() {
        return replacing;
    }

    /** How many loads and rewinds gameplay has asked for. */
    public long jumps() {
        return jumps;
    }

    public void presentationStarted() {
        shown = List.of();
        if (!finished.isEmpty()) {
            List<SaveOutcome> taken = new ArrayList<>();
            for (SaveOutcome next = finished.poll(); next != null; next = finished.poll()) {
                taken.add(next);
            }
            shown = List.copyOf(taken);
        }
    }

    public Mark mark() {
        return new Mark(this);
    }

    public void reset(Mark mark) {
        points.reset(mark.points);
        store.memory = mark.memory;
        requests.clear();
        requests.addAll(mark.requests);
        jump = mark.jump;
    }

    /** Makes the saves that a program has asked for since the last frame, and waits until all are written. */
    @Override
    public void close() {
        closed = true;
        try (store) {
            if (started) {
                carryOutAllButJump();
            }
        }
    }

    private void ask(String call, Kind kind, String name, Runnable action) {
        callers.requireChange(call);
        Request request = new Request(kind, requireNonNull(name, "name"), action);
        if (closed) {
            warnings.accept(call + " does nothing once the run has ended; ask in the frame that quits");
        } else if (!replacing && (kind == Kind.LOAD || kind == Kind.REWIND)) {
            jump = request;
        } else if (!replacing) {
            requests.add(request);
        }
    }

    private void carryOutAllButJump() {
        if (!requests.isEmpty()) {
            List<Request> taken = List.copyOf(requests);
            requests.clear();
            taken.forEach(this::attempt);
        }
    }

    private void attempt(Request request) {
        try {
            request.action().run();
        } catch (InputException | IllegalStateException | IllegalArgumentException refused) {
            report(request.kind(), request.name(), refused);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            frame.addFailure("Saves", "", e);
        }
    }

    private void loadNow(String name) {
        LoadJournal loads = journal.get();
        FoundSave found;
        try {
            found = loads.replayedLoad().orElseGet(() -> store.read(SaveNames.normalized(name)));
        } catch (InputException unreadable) {
            loads.recordLoad(null);
            throw unreadable;
        }
        // Before the load, so that the recording has a save that crashes the game.
        if (!found.own()) {
            loads.recordLoad(found.content());
        }
        saver.load(found.content(), found.place(), true);
        report(Kind.LOAD, name, null);
    }

    private void rewindNow(String name, RewindPoints.@Nullable Point point, String whyNone) {
        if (point == null) {
            throw new IllegalStateException(whyNone);
        }
        try {
            points.restore(point);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            // The game's own code has thrown, and the rewind is complete all the same.
            frame.addFailure("Saves.rewind", "", e);
        }
        report(Kind.REWIND, name, null);
    }

    /** Any thread may call this. */
    private void report(Kind kind, String name, @Nullable Throwable failure) {
        Optional<String> reason = Optional.ofNullable(failure).map(cause -> String.valueOf(cause.getMessage()));
        finished.add(new Outcome(kind, name, reason));
        reason.ifPresent(text -> warnings.accept("the game could not " + wording(kind, name) + ": " + text));
    }

    private static String wording(Kind kind, String name) {
        Data quoted = Data.of(name);
        return switch (kind) {
            case SAVE -> "save " + quoted;
            case LOAD -> "load " + quoted;
            case DELETE -> "delete " + quoted;
            case CHECKPOINT -> name.isEmpty() ? "keep its history" : "make the checkpoint " + quoted;
            case REWIND -> name.isEmpty() ? "rewind" : "rewind to " + quoted;
        };
    }

    private void requireOutsideFrames(String call) {
        if (callers.isPresenting()) {
            return;
        }
        callers.requireGameThread(call);
        if (frame.isSimulating() || replacing || !started) {
            throw new IllegalStateException(call + " is for presentations, since its result depends on the machine and"
                    + " on timing. Send a command with what a frame needs to know.");
        }
    }
}
