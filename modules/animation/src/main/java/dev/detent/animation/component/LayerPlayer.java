package dev.detent.animation.component;

import dev.detent.animation.AnimationLayer;
import dev.detent.animation.definition.AnimationSet;
import dev.detent.animation.definition.ClipBlend;
import dev.detent.animation.definition.LayerEntry;
import dev.detent.animation.sampling.ClipRig;
import dev.detent.animation.sampling.PoseMixer;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One layer of an {@link AnimationComponent}. */
public final class LayerPlayer implements AnimationLayer, StateReference {
    /** If more cross-fades than this overlap, the oldest is cut short. */
    private static final int MAX_PLAYBACKS = 8;

    private final transient AnimationComponent owner;
    private final transient int index;

    private @Nullable ClipPlayback newest;
    private float speed;
    private float value;
    private float weight;
    private float weightBefore;

    LayerPlayer(AnimationComponent owner, int index) {
        this.owner = owner;
        this.index = index;
    }

    @Override
    public void loop(String clip, float fadeSeconds) {
        ClipBlend blend = find(clip, "AnimationLayer.loop");
        long fade = fadeNanos(fadeSeconds);
        if (newest == null || !newest.loops || !blend.equals(newest.blend)) {
            push(blend, true, fade);
        }
    }

    @Override
    public void playOnce(String clip, float fadeSeconds) {
        push(find(clip, "AnimationLayer.playOnce"), false, fadeNanos(fadeSeconds));
    }

    @Override
    public void stop(float fadeSeconds) {
        owner.write("AnimationLayer.stop");
        long fade = fadeNanos(fadeSeconds);
        if (newest != null && newest.blend != null) {
            push(null, false, fade);
        }
    }

    @Override
    public Optional<String> clip() {
        owner.read("AnimationLayer.clip");
        return newest == null || newest.blend == null ? Optional.empty() : Optional.of(newest.blend.name());
    }

    @Override
    public boolean isFinished() {
        owner.read("AnimationLayer.isFinished");
        return newest != null && newest.isFinished();
    }

    @Override
    public double time() {
        owner.read("AnimationLayer.time");
        return newest == null ? 0 : newest.seconds();
    }

    @Override
    public void setTime(double seconds) {
        owner.write("AnimationLayer.setTime");
        if (!(Math.abs(seconds) <= 1e9)) {
            throw new IllegalArgumentException(
                    "A time in a clip must be within a billion seconds of 0, but is " + seconds + ".");
        }
        owner.changing();
        if (newest != null) {
            newest.jumpTo(seconds);
        }
    }

    @Override
    public double duration() {
        owner.read("AnimationLayer.duration");
        return newest == null ? 0 : newest.length() / 1e9;
    }

    @Override
    public float speed() {
        owner.read("AnimationLayer.speed");
        return speed;
    }

    @Override
    public void setSpeed(float wanted) {
        owner.write("AnimationLayer.setSpeed");
        speed = requireSpeed(wanted);
        if (newest != null) {
            newest.speed = speed;
        }
    }

    @Override
    public float blendValue() {
        owner.read("AnimationLayer.blendValue");
        return value;
    }

    @Override
    public void setBlendValue(float wanted) {
        owner.write("AnimationLayer.setBlendValue");
        if (!Float.isFinite(wanted)) {
            throw new IllegalArgumentException("A blend value must be finite, but is " + wanted + ".");
        }
        if (wanted != value) {
            owner.changing();
            value = wanted;
            if (newest != null) {
                newest.value = wanted;
            }
        }
    }

    @Override
    public float weight() {
        owner.read("AnimationLayer.weight");
        return weight;
    }

    @Override
    public void setWeight(float wanted) {
        owner.write("AnimationLayer.setWeight");
        if (requireWeight(wanted) != weight) {
            owner.changing();
            weight = wanted;
        }
    }

    @Override
    public String stateName() {
        return owner.actor().name() + "/" + name();
    }

    public AnimationComponent owner() {
        return owner;
    }

    public String name() {
        return owner.factory().entry().layers().get(index).name();
    }

    void start(LayerEntry entry, AnimationSet set) {
        speed = entry.speed();
        value = entry.blendValue();
        weight = entry.weight();
        newest = null;
        if (entry.clip().isPresent()) {
            newest = new ClipPlayback(set.find(entry.clip()), entry.loop(), 0, speed, value);
            if (entry.time().isPresent()) {
                newest.jumpTo(entry.time().asDouble());
            }
        }
        startFrame();
    }

    /** Whether the next tick can change its pose. */
    boolean isMoving() {
        return newest != null
                && (newest.fade() < 1 || (newest.blend != null && newest.speed != 0 && !newest.isFinished()));
    }

    void startFrame() {
        weightBefore = weight;
        for (ClipPlayback playback = newest; playback != null; playback = playback.older) {
            playback.startFrame();
        }
    }

    /** Only the newest playback sends events, so an attack that has been interrupted does not hit. */
    void advance(long nanos, List<String> events, @Nullable RootMotion motion, AnimationSet set) {
        float left = 1;
        float covered = 0;
        for (ClipPlayback playback = newest; playback != null; playback = playback.olderShown()) {
            playback.advance(nanos, playback.equals(newest) && weight > 0 ? events : null, motion);
            float share = left * playback.fade();
            left -= share;
            covered += playback.blend == null ? 0 : share;
            if (motion != null) {
                motion.endPlayback(share);
            }
        }
        if (motion != null) {
            motion.endLayer(weight * set.rootWeight(index), covered);
        }
    }

    /** Merges the layer into a mixer's pose, as it is at a presentation's blend. */
    void mix(PoseMixer mixer, ClipRig rig, AnimationSet set, float blend) {
        float shown = blend == 1 ? weight : weightBefore + blend * (weight - weightBefore);
        boolean added = false;
        float left = shown > 0 ? 1 : 0;
        for (ClipPlayback playback = newest; playback != null && left > 0; playback = playback.older) {
            float share = left * playback.fadeAt(blend);
            left -= share;
            ClipBlend clips = playback.blend;
            if (clips != null && share > 0) {
                addMembers(mixer, rig, clips, playback.valueAt(blend), playback.positionAt(blend), share);
                added = true;
            }
        }
        if (added) {
            mixer.mergeLayer(rig, shown, set.mask(index), index == 0);
        }
    }

    void visitState(StateVisitor visitor) {
        visitor.number("speed", speed);
        visitor.number("blendValue", value);
        visitor.number("weight", weight);
        int depth = 0;
        for (ClipPlayback playback = newest; playback != null; playback = playback.olderShown()) {
            visitor.enter(depth++ == 0 ? "playing" : "fading out");
            playback.visitState(visitor);
        }
        for (; depth > 0; depth--) {
            visitor.leave();
        }
    }

    /** Its clip and time, for the state file; absent if it plays nothing. */
    Data summary() {
        return newest == null || newest.blend == null
                ? Data.absent()
                : Data.object()
                        .put("clip", Data.of(newest.blend.name()))
                        .put("time", Data.of(newest.seconds()))
                        .build();
    }

    void write(SaveWriter out) {
        out.text("name", name());
        out.number("speed", speed);
        out.number("blendValue", value);
        out.number("weight", weight);
        List<ClipPlayback> shown = new ArrayList<>();
        for (ClipPlayback playback = newest; playback != null; playback = playback.olderShown()) {
            shown.add(0, playback);
        }
        out.sections("playbacks", shown, (section, playback) -> playback.write(section));
    }

    void read(SaveReader in, AnimationSet set) {
        speed = requireSpeed(in.finiteFloat("speed"));
        value = in.finiteFloat("blendValue");
        weight = requireWeight(in.finiteFloat("weight"));
        newest = null;
        in.sections("playbacks").forEach(section -> link(ClipPlayback.read(section, set)));
        startFrame();
    }

    static float requireSpeed(float speed) {
        if (!(Math.abs(speed) <= LayerEntry.MAX_SPEED)) {
            throw new IllegalArgumentException("A clip's speed must be from -1,000 to 1,000, but is " + speed + ".");
        }
        return speed;
    }

    private void addMembers(PoseMixer mixer, ClipRig rig, ClipBlend clips, float at, double position, float share) {
        int lower = clips.lowerMember(at);
        float upper = clips.upperShare(lower, at);
        mixer.add(rig, clips.clip(lower), clips.seconds(lower, position), share * (1 - upper), index == 0);
        if (upper > 0) {
            mixer.add(rig, clips.clip(lower + 1), clips.seconds(lower + 1, position), share * upper, index == 0);
        }
    }

    private ClipBlend find(String clip, String call) {
        AnimationSet set = owner.write(call);
        ClipBlend blend = set.findOrNull(clip);
        return blend != null ? blend : set.find(Data.of(clip));
    }

    private void push(@Nullable ClipBlend blend, boolean loops, long fadeNanos) {
        owner.changing();
        link(new ClipPlayback(blend, loops, fadeNanos, speed, value));
    }

    private void link(ClipPlayback playback) {
        playback.older = newest;
        newest = playback;
        ClipPlayback last = playback;
        for (int count = 1; count < MAX_PLAYBACKS && last.older != null; count++) {
            last = last.older;
        }
        if (last.older != null) {
            last.endFade();
            last.older = null;
        }
    }

    private static float requireWeight(float weight) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("A layer's weight must be from 0 to 1, but is " + weight + ".");
        }
        return weight;
    }

    /** Microseconds undo the rounding to a float, which would make a fade of 0.2 s last a frame too long. */
    private static long fadeNanos(float seconds) {
        if (!(seconds >= 0 && seconds <= 1e6f)) {
            throw new IllegalArgumentException(
                    "A fade must take from 0 to a million seconds, but takes " + seconds + ".");
        }
        return 1000 * Math.round(seconds * 1e6);
    }
}
