package dev.detent.tick;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When and where a function ticks. Immutable, and safe on any thread: each method that sets something returns a new
 * spec.
 */
public final class TickSpec {
    private static final List<TickSpec> PLAIN =
            Stream.of(TickGroup.values()).map(TickSpec::plain).toList();

    private final SpecFields fields;

    private TickSpec(SpecFields fields) {
        this.fields = fields;
    }

    /** A function that ticks in every frame, on the game thread, in the given group. */
    public static TickSpec in(TickGroup group) {
        return PLAIN.get(requestable(group).ordinal());
    }

    /** Names the function in errors and queries. */
    public TickSpec named(String name) {
        return with(next -> next.name = requireNonNull(name, "name"));
    }

    /** Names the function's owner, which errors and profiles show. A plugin's context sets this to the plugin's id. */
    public TickSpec ownedBy(String owner) {
        return with(next -> next.owner = requireNonNull(owner, "owner"));
    }

    /** Adds functions that must finish before this one starts. */
    public TickSpec after(TickHandle... prerequisites) {
        return with(next -> next.prerequisites = joined(next.prerequisites, List.of(prerequisites)));
    }

    /** Adds the function to a named set, so that others can run before or after all the set's members. */
    public TickSpec memberOf(String set) {
        return with(next -> next.sets = joined(next.sets, List.of(set)));
    }

    /** Makes this function wait for all the members of a set, including those that join it later. */
    public TickSpec afterSet(String set) {
        return with(next -> next.afterSets = joined(next.afterSets, List.of(set)));
    }

    /** Makes all the members of a set wait for this function, including those that join it later. */
    public TickSpec beforeSet(String set) {
        return with(next -> next.beforeSets = joined(next.beforeSets, List.of(set)));
    }

    /** Ticks once in each interval, without drift; zero means every frame. Replaces a rate or a frame count. */
    public TickSpec every(Duration interval) {
        SpecArgumentChecks.notNegative(interval, "An interval");
        return withPeriod(interval, 0, 0);
    }

    /** Ticks at an exact rate, in times per second. Replaces an interval or a frame count. */
    public TickSpec atRate(int hertz) {
        return withPeriod(Duration.ZERO, SpecArgumentChecks.rate(hertz), 0);
    }

    /** Ticks every n-th frame, counting only the frames in which its clock runs. Replaces an interval or a rate. */
    public TickSpec everyFrames(int frames) {
        return withPeriod(Duration.ZERO, 0, SpecArgumentChecks.positive(frames, "A frame count"));
    }

    /**
     * Staggers functions that start together with the same interval, so that they tick in different frames. Each first
     * tick is delayed by a part of the interval, which is the same in every run.
     */
    public TickSpec spread() {
        return with(next -> next.spread = true);
    }

    /** Chooses the clock; the default is {@link TickClock#GAME}. */
    public TickSpec on(TickClock clock) {
        return with(next -> next.clock = requireNonNull(clock, "clock"));
    }

    /**
     * Runs the function before the ordinary game-thread functions of its group. Its prerequisites become high-priority
     * too.
     */
    public TickSpec highPriority() {
        return with(next -> next.highPriority = true);
    }

    /**
     * Lets the function run on a worker thread. Its calls to the scheduler, and the actions that it passes to
     * {@link TickContext#defer}, take effect at the end of the group in which it ends. Replaces a declaration.
     */
    public TickSpec anyThread() {
        return with(next -> {
            next.anyThread = true;
            next.access = null;
        });
    }

    /**
     * Declares what the function reads and changes. Unless the declaration keeps it on the game thread, that makes it a
     * <i>parallel function</i>. Such a function is placed like a game-thread function and sees the same world, but runs
     * on any thread, beside those that it does not conflict with. Its calls to the scheduler, and the actions that it
     * passes to {@link TickContext#defer}, take effect at the end of its group. Replaces {@link #anyThread}.
     */
    public TickSpec declaring(TickAccess access) {
        return with(next -> {
            next.access = requireNonNull(access, "access");
            next.anyThread = false;
        });
    }

    /** Lets an any-thread function keep running until the end of a later group. */
    public TickSpec endingIn(TickGroup group) {
        return with(next -> next.endGroup = requestable(group));
    }

    /** Starts disabled. */
    public TickSpec disabled() {
        return with(next -> next.disabled = true);
    }

    /** Puts the function in a level; the default is the main one. */
    public TickSpec inLevel(TickLevel level) {
        return with(next -> next.level = requireNonNull(level, "level"));
    }

    /** Also ticks in {@link FrameMode#VIEWPORTS_ONLY} frames. */
    public TickSpec inViewports() {
        return with(next -> next.inViewports = true);
    }

    /** Never ticks on a dedicated server. */
    public TickSpec notOnServers() {
        return with(next -> next.notOnServers = true);
    }

    /** The group that it asks for. */
    public TickGroup group() {
        return fields.group;
    }

    /** The group from {@link #endingIn}, if any. */
    public Optional<TickGroup> endGroup() {
        return Optional.ofNullable(fields.endGroup);
    }

    /** The name from {@link #named}; empty if there is none. */
    public String name() {
        return fields.name;
    }

    /** The owner from {@link #ownedBy}; empty if there is none. */
    public String owner() {
        return fields.owner;
    }

    /** The functions from {@link #after}. */
    public List<TickHandle> prerequisites() {
        return fields.prerequisites;
    }

    /** The sets from {@link #memberOf}. */
    public List<String> sets() {
        return fields.sets;
    }

    /** The sets from {@link #afterSet}. */
    public List<String> afterSets() {
        return fields.afterSets;
    }

    /** The sets from {@link #beforeSet}. */
    public List<String> beforeSets() {
        return fields.beforeSets;
    }

    /** The interval from {@link #every}, or zero. */
    public Duration interval() {
        return fields.interval;
    }

    /** The rate from {@link #atRate}, or zero. */
    public int hertz() {
        return fields.hertz;
    }

    /** The count from {@link #everyFrames}, or zero. */
    public int frames() {
        return fields.frames;
    }

    /** The clock that it runs on. */
    public TickClock clock() {
        return fields.clock;
    }

    /** The level from {@link #inLevel}, if any. */
    public Optional<TickLevel> level() {
        return Optional.ofNullable(fields.level);
    }

    /** The declaration from {@link #declaring}, if any. */
    public Optional<TickAccess> access() {
        return Optional.ofNullable(fields.access);
    }

    /** Whether {@link #spread} was asked for. */
    public boolean isSpread() {
        return fields.spread;
    }

    /** Whether {@link #highPriority} was asked for. */
    public boolean isHighPriority() {
        return fields.highPriority;
    }

    /** Whether {@link #anyThread} was asked for. */
    public boolean isAnyThread() {
        return fields.anyThread;
    }

    /** Whether {@link #disabled} was asked for. */
    public boolean isDisabled() {
        return fields.disabled;
    }

    /** Whether {@link #inViewports} was asked for. */
    public boolean isInViewports() {
        return fields.inViewports;
    }

    /** Whether {@link #notOnServers} was asked for. */
    public boolean isNotOnServers() {
        return fields.notOnServers;
    }

    private static TickSpec plain(TickGroup group) {
        SpecFields fields = new SpecFields();
        fields.group = group;
        return new TickSpec(fields);
    }

    private TickSpec withPeriod(Duration interval, int hertz, int frames) {
        return with(next -> {
            next.interval = interval;
            next.hertz = hertz;
            next.frames = frames;
        });
    }

    private TickSpec with(Consumer<SpecFields> change) {
        SpecFields next = fields.copy();
        change.accept(next);
        return new TickSpec(next);
    }

    private static TickGroup requestable(TickGroup group) {
        if (requireNonNull(group, "group") == TickGroup.NEWLY_SPAWNED) {
            throw new IllegalArgumentException(
                    "Nothing can ask for NEWLY_SPAWNED: a new function goes there by itself if its group has passed.");
        }
        return group;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The fields of a spec. They are written only before the spec is made, whose final field publishes them safely. */
    private static final class SpecFields implements Cloneable {
        TickGroup group = TickGroup.PRE_PHYSICS;

        @Nullable
        TickGroup endGroup;

        String name = "";
        String owner = "";
        List<TickHandle> prerequisites = List.of();
        List<String> sets = List.of();
        List<String> afterSets = List.of();
        List<String> beforeSets = List.of();
        Duration interval = Duration.ZERO;
        int hertz;
        int frames;
        TickClock clock = TickClock.GAME;

        @Nullable
        TickLevel level;

        @Nullable
        TickAccess access;

        boolean spread;
        boolean highPriority;
        boolean anyThread;
        boolean disabled;
        boolean inViewports;
        boolean notOnServers;

        SpecFields copy() {
            try {
                return (SpecFields) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }
}
