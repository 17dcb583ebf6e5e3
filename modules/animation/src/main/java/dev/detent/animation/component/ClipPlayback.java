package dev.detent.animation.component;

import dev.detent.animation.definition.AnimationSet;
import dev.detent.animation.definition.ClipBlend;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One clip or blend that a layer plays, with those that it is still fading in over. A presentation shows a moment
 * between the last two frames, so it also keeps what it needs to go back by part of a frame.
 */
final class ClipPlayback {
    /** Each loop costs time if it has events or root motion, and a time dilation has no limit. */
    private static final double MAX_LOOPS_IN_TICK = 1e6;

    /** Null if it stands for the pose below the layer, as after a stop. */
    final @Nullable ClipBlend blend;

    final boolean loops;

    @Nullable
    ClipPlayback older;

    /** See {@link ClipBlend}. */
    double position;

    float speed;
    float value;

    private final long fadeNanos;
    private long fadedNanos;

    /** After a start or a jump, an event at its very position is still to come. */
    private boolean fresh = true;

    /** The member whose events it sends. */
    private int leader;

    private double stepInFrame;
    private float fadeBefore;
    private float valueBefore;

    ClipPlayback(@Nullable ClipBlend blend, boolean loops, long fadeNanos, float speed, float value) {
        this.blend = blend;
        this.loops = loops;
        this.fadeNanos = fadeNanos;
        this.speed = speed;
        this.value = value;
        valueBefore = value;
        position = blend != null && !loops && speed < 0 ? blend.period() : 0;
    }

    /** How much of what is older it has replaced, from 0 to 1. */
    float fade() {
        return fadedNanos >= fadeNanos ? 1 : (float) ((double) fadedNanos / fadeNanos);
    }

    /** The next older one, unless this has replaced it. */
    @Nullable
    ClipPlayback olderShown() {
        return fadedNanos >= fadeNanos ? null : older;
    }

    void endFade() {
        fadedNanos = fadeNanos;
    }

    /** The length of a cycle in nanoseconds. */
    double length() {
        return blend == null ? 0 : blend.length(value);
    }

    double seconds() {
        return blend == null || blend.period() == 0 ? 0 : position * (length() / blend.period()) / 1e9;
    }

    void jumpTo(double seconds) {
        if (blend != null && length() > 0) {
            double wanted = within(Math.rint(seconds * 1e9) * (blend.period() / length()));
            fresh |= wanted != position;
            position = wanted;
            stepInFrame = 0;
        }
    }

    boolean isFinished() {
        return blend != null && !loops && (length() == 0 || position == (speed < 0 ? 0 : blend.period()));
    }

    /** Makes the present the moment that presentations blend from. */
    void startFrame() {
        stepInFrame = 0;
        fadeBefore = fade();
        valueBefore = value;
        older = olderShown();
    }

    float fadeAt(float blend) {
        return blend == 1 ? fade() : fadeBefore + blend * (fade() - fadeBefore);
    }

    float valueAt(float blend) {
        return blend == 1 ? value : (1 - blend) * valueBefore + blend * value;
    }

    double positionAt(float blend) {
        return blend == 1 ? position : within(position - (1 - blend) * stepInFrame);
    }

    /**
     * Moves on.
     *
     * @param events gets the events that it passes; null if it is to send none
     * @param motion gets its root motion appended; null if there is none
     */
    void advance(long nanos, @Nullable List<String> events, @Nullable RootMotion motion) {
        fadedNanos += Math.min(nanos, fadeNanos - fadedNanos);
        if (blend == null || nanos == 0 || speed == 0) {
            return;
        }
        double length = length();
        double step = length == 0 ? 0 : nanos * (double) speed * (blend.period() / length);
        double wanted = position + step;
        stepInFrame += loops ? step : within(wanted) - position;
        if (blend.isPlain() || (events == null && motion == null)) {
            position = within(wanted);
        } else {
            advanceByCycles(blend, step, events, motion);
        }
        fresh = false;
    }

    void visitState(StateVisitor visitor) {
        visitor.text("clip", blend == null ? "" : blend.name());
        visitor.flag("loop", loops);
        visitor.number("position", position);
        visitor.number("speed", speed);
        visitor.number("blendValue", value);
        visitor.number("fadeNanos", fadeNanos);
        visitor.number("fadedNanos", fadedNanos);
        visitor.flag("fresh", fresh);
        visitor.number("leader", leader);
    }

    void write(SaveWriter out) {
        if (blend != null) {
            out.text("clip", blend.name());
        }
        out.flag("loop", loops);
        out.number("position", position);
        out.number("speed", speed);
        out.number("blendValue", value);
        out.number("fadeNanos", fadeNanos);
        out.number("fadedNanos", fadedNanos);
        out.flag("fresh", fresh);
        out.number("leader", leader);
    }

    /** A later build may have changed the clip's length, or the members of the blend. */
    static ClipPlayback read(SaveReader in, AnimationSet set) {
        ClipBlend blend = in.has("clip") ? savedClip(in, set) : null;
        ClipPlayback playback = new ClipPlayback(
                blend,
                in.flag("loop"),
                in.whole("fadeNanos", 0, Long.MAX_VALUE),
                LayerPlayer.requireSpeed(in.finiteFloat("speed")),
                in.finiteFloat("blendValue"));
        playback.position = playback.within(in.finiteDouble("position"));
        playback.fadedNanos = in.whole("fadedNanos", 0, playback.fadeNanos);
        playback.fresh = in.flag("fresh");
        playback.leader =
                Math.min(in.integer("leader", 0, Integer.MAX_VALUE), blend == null ? 0 : blend.memberCount() - 1);
        return playback;
    }

    /** Gameplay may be waiting for the clip's end or for its events, so no other clip can silently take its place. */
    private static ClipBlend savedClip(SaveReader in, AnimationSet set) {
        Data name = Data.of(in.text("clip"));
        ClipBlend blend = set.findOrNull(name.asString());
        if (blend == null) {
            throw in.error("it plays the clip " + name + ", which this build lacks; to play another in its place, add "
                    + name + ": { \"OTHER\": 0 } to the animation's \"blends\"");
        }
        return blend;
    }

    /**
     * Goes from one end of the cycle to the other as often as the step needs. A loop rests at 0, and never at its
     * period.
     */
    private void advanceByCycles(
            ClipBlend playing, double step, @Nullable List<String> events, @Nullable RootMotion motion) {
        double period = playing.period();
        if (loops && Math.abs(step) > MAX_LOOPS_IN_TICK * period) {
            throw new IllegalStateException("Clip " + Data.of(playing.name())
                    + " would loop more than a million times in one tick; lower its speed or the time dilation.");
        }
        boolean forwards = speed > 0;
        double end = position + step;
        boolean includesStart = fresh;
        while (true) {
            double to = Math.max(0, Math.min(period, end));
            if (events != null) {
                chooseLeader(playing, includesStart, forwards);
                addEvents(playing, to, includesStart, forwards, events);
            }
            if (motion != null) {
                motion.addStretch(playing, value, position, to);
            }
            position = to;
            if (!loops || period == 0 || (forwards ? end < period : end >= 0)) {
                position = within(to);
                return;
            }
            end += forwards ? -period : period;
            position = forwards ? 0 : period;
            includesStart = true;
        }
    }

    /**
     * The heaviest member should send the events. But a walk's footstep may just have passed while a run's is still to
     * come, so the lead changes only where both have passed the same number.
     */
    private void chooseLeader(ClipBlend playing, boolean atStart, boolean forwards) {
        int heaviest = playing.heaviestMember(value);
        if (heaviest != leader
                && (atStart
                        || playing.eventCount(heaviest) != playing.eventCount(leader)
                        || eventsPassed(playing, heaviest, forwards) == eventsPassed(playing, leader, forwards))) {
            leader = heaviest;
        }
    }

    private int eventsPassed(ClipBlend playing, int member, boolean forwards) {
        int passed = 0;
        for (int event = 0; event < playing.eventCount(member); event++) {
            double at = playing.eventPosition(member, event);
            passed += (forwards ? at <= position : at >= position) ? 1 : 0;
        }
        return passed;
    }

    private void addEvents(ClipBlend playing, double to, boolean includesStart, boolean forwards, List<String> events) {
        int count = playing.eventCount(leader);
        for (int i = 0; i < count; i++) {
            int event = forwards ? i : count - 1 - i;
            double at = playing.eventPosition(leader, event);
            if (at == position ? includesStart : at >= Math.min(position, to) && at <= Math.max(position, to)) {
                events.add(playing.eventName(leader, event));
            }
        }
    }

    private double within(double wanted) {
        double period = blend == null ? 0 : blend.period();
        if (wanted >= 0 && wanted < period) {
            return wanted;
        }
        if (!loops || period == 0) {
            return Math.max(0, Math.min(period, wanted));
        }
        double rest = wanted % period;
        return rest < 0 ? (rest + period) % period : rest + 0.0;
    }
}
