package dev.detent.world;

import dev.detent.tick.PresentationOnly;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickRegistry;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/**
 * The service for code that runs once for each picture, and not once for each frame. Frames run at the game's fixed
 * rate and change its state. A <i>presentation</i> comes after any number of them, at the display's rate, and only
 * shows that state. Only the SDK implements it. For the game thread.
 *
 * <p>A <i>presentation function</i> is a {@link TickFunction} that is registered here, or through {@code
 * presentations()} of a plugin's or a component's context. Groups, prerequisites and sets order presentation functions
 * among themselves. Their clocks follow real time, and the game's pause and dilation. They may read the world,
 * {@linkplain Actor#setDrawnPose set drawn poses}, change {@link PresentationOnly} objects such as the HUD, and do
 * anything to cosmetic actors. Any other change throws {@link IllegalStateException}. A dedicated server runs none of
 * those that are registered through a context.
 */
public interface Presentation extends TickRegistry {
    /** Whether a presentation is running. */
    boolean isRunning();

    /**
     * Where the latest presentation shows the actors: from 0, at the frame before the last, to 1, at the last. In a
     * frame it is 1.
     */
    float blend();

    /**
     * Fills {@code dest} with an actor's drawn transform as the last frame left it, and returns it. No presentation
     * affects that.
     */
    Matrix4f lastFrameMatrix(Actor actor, Matrix4f dest);

    /**
     * Fills {@code dest} with the mouse motion that no frame has seen yet, and returns it. A camera adds this to the
     * rotation of the last frame, so that it turns without delay. In a frame or a replay it is zero.
     */
    Vector2f unseenMouseMotion(Vector2f dest);

    /**
     * The {@linkplain ActorSpec#cosmetic cosmetic} actors, whose components get this as their world. Its {@code
     * findActor} also finds the simulation's actors.
     *
     * @throws IllegalStateException in a frame, since gameplay must not depend on them
     */
    World cosmeticWorld();
}
