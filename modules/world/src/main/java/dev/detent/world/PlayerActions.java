package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.List;
import org.joml.Vector3f;

/**
 * One player's actions in this frame. A presentation function gets a view of its own, as it does of {@link Input}. Each
 * method throws {@link InputException} if there is no action of that name and kind. Only the SDK implements it. Its
 * threading is that of {@link Input}: use it on the game thread or in an any-thread function.
 */
public interface PlayerActions extends Buttons<String> {
    /** The player's slot. */
    int slot();

    /** The value of an {@link ActionKind#AXIS}, from -1 to 1. */
    float axis(String action);

    /** The amount of a {@link ActionKind#MOTION} since the frame before. */
    float motion(String action);

    /**
     * The mouse's part of a motion that no frame has seen yet; see {@link Presentation#unseenMouseMotion}.
     *
     * @throws IllegalStateException outside a presentation
     */
    float unseenMotion(String action);

    /**
     * Fills {@code dest} with the value of a {@link ActionKind#POINT}, and returns it. It is zero until it has been
     * set.
     */
    Vector3f point(String action, Vector3f dest);

    /**
     * The payloads of the commands with a name that this player has {@linkplain ActionFeed#send sent} since the frame
     * before, oldest first.
     */
    List<Data> commands(String name);
}
