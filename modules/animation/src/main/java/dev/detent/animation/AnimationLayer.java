package dev.detent.animation;

import dev.detent.plugin.InputException;
import java.util.Optional;

/**
 * Plays one clip or blend at a time on some of a model's nodes, and cross-fades to the next. Wherever a method takes
 * the name of a clip, it also takes that of a blend, and throws {@link InputException} if there is no such name. Only
 * the SDK implements it. For the game thread, and for parallel functions that declare their use of {@link Animator}.
 */
public interface AnimationLayer {
    /**
     * Starts to repeat a clip. If the layer is repeating it already, nothing changes, so this can be called in every
     * frame.
     *
     * @param fadeSeconds how long it takes to replace what the layer shows now; 0 replaces it at once
     */
    void loop(String clip, float fadeSeconds);

    /** Plays a clip from its start, or from its end if the speed is negative, and then holds its last pose. */
    void playOnce(String clip, float fadeSeconds);

    /** Fades out, to the pose of the layers below or else to the model's default pose. */
    void stop(float fadeSeconds);

    /** The clip that was started last; empty if there is none, or after {@link #stop}. */
    Optional<String> clip();

    /** Whether a clip from {@link #playOnce} has reached its end. */
    boolean isFinished();

    /** The time within the clip, in seconds; 0 if there is none. */
    double time();

    /** Jumps to a time within the clip. That skips the events and the root motion on the way. */
    void setTime(double seconds);

    /** The length of the clip in seconds, or of a blend at the current value; 0 if there is none. */
    double duration();

    /** How fast the clip plays. It is 1 at first. */
    float speed();

    /**
     * Sets the speed of the current clip and of later ones. A clip that is fading out keeps the speed that it had. A
     * negative speed plays backwards.
     *
     * @throws IllegalArgumentException unless it is from -1,000 to 1,000
     */
    void setSpeed(float speed);

    /** The value that chooses among the clips of a blend. */
    float blendValue();

    /** Sets {@link #blendValue}, for the current blend and for later ones. */
    void setBlendValue(float value);

    /** How much of the pose comes from this layer, from 0 to 1. */
    float weight();

    /** Sets {@link #weight}. */
    void setWeight(float weight);
}
