package dev.detent.animation;

import dev.detent.plugin.InputException;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * Controls an {@code animation} component, and is itself that component's lowest layer. All that it holds is part of
 * the game's state. A method that takes the name of a node or a layer throws {@link InputException} if there is none.
 * Only the SDK implements it. For the game thread, and for parallel functions that declare their use of it.
 */
public interface Animator extends AnimationLayer {
    /** The set of the components' tick functions. By default they run in START_PHYSICS, before physics starts. */
    String SET = "animation";

    /** The names of its clips and then of its blends. */
    List<String> clips();

    /** One of the layers that its entry or spec has declared. */
    AnimationLayer layer(String name);

    /**
     * Turns a node and all below it about that node's origin, after the clips have posed it, as for a head that looks
     * aside. The turn lasts until the next call for that node, and the identity removes it.
     *
     * @param rotation about the actor's own axes, so it does not depend on how the artist has aligned the bone
     */
    void turn(String node, Quaternionfc rotation);

    /**
     * Fills {@code dest} with a node's current transform in the world, and returns it. Only that node and its ancestors
     * are sampled.
     */
    Matrix4f nodeMatrix(String node, Matrix4f dest);

    /**
     * Fills {@code dest} with how far root motion has gone in the component's last tick, along the actor's own axes,
     * and returns it.
     */
    Vector3f rootMotion(Vector3f dest);

    /** Fills {@code dest} with how far root motion has turned in the component's last tick, and returns it. */
    Quaternionf rootTurn(Quaternionf dest);
}
