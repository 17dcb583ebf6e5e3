package dev.detent.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A named pose with components. Poses are in world space unless a method says "local", which is relative to the parent.
 * A dead actor keeps its last pose and ignores changes. Only the SDK implements it.
 *
 * <p>Its position, rotation and scale make up its {@link #matrix}, also under a mirrored or stretched parent, unless a
 * turn there shears it. A move throws {@link IllegalArgumentException}, and changes nothing, if a value is not finite
 * or it would take a physics body on the actor or a descendant out of its limits.
 *
 * <p>Changes and drawn poses are for the game thread. Any-thread functions may use the other queries, and see the state
 * at the frame's start or, if they start after END_PHYSICS, the state after that group.
 */
public interface Actor {
    /** Unique among living actors. A nested child is named {@code parent/child}. */
    String name();

    /** The level that it belongs to. */
    Level level();

    /** The actor that its pose is relative to. */
    Optional<Actor> parent();

    /** Its components, in the order of its spec. */
    List<Component> components();

    /** Its first component that is of a class or interface. */
    <T> Optional<T> findComponent(Class<T> type);

    /**
     * Its first component that is of a class or interface, for a caller that cannot do without.
     *
     * @throws IllegalStateException if it has none
     */
    default <T> T component(Class<T> type) {
        return findComponent(type)
                .orElseThrow(() -> new IllegalStateException("Actor \"" + name() + "\" has no " + type.getName()
                        + "; it has " + componentsByName().keySet()));
    }

    /** Its components by name, in the order of its spec. */
    Map<String, Component> componentsByName();

    /** False from the moment it is destroyed. */
    boolean isAlive();

    /** Makes it and its children dead at once: they tick no more. Their components end when the frame does. */
    void destroy();

    /** Scales the deltas of its components' tick functions. */
    void setTimeDilation(double factor);

    /** The factor that it was given last, or 1. For the game thread. */
    double timeDilation();

    /** Fills {@code dest} with the simulated position, and returns it. */
    Vector3f position(Vector3f dest);

    /** Fills {@code dest} with the simulated rotation, and returns it. */
    Quaternionf rotation(Quaternionf dest);

    /**
     * Fills {@code dest} with what its own scale and its ancestors' do to each of its own axes, and returns it. The
     * signs are those of the product of the scales.
     */
    Vector3f scale(Vector3f dest);

    /** Fills {@code dest} with the simulated transform, and returns it. */
    Matrix4f matrix(Matrix4f dest);

    /** Fills {@code dest} with the position relative to the parent, and returns it. */
    Vector3f localPosition(Vector3f dest);

    /** Fills {@code dest} with the rotation relative to the parent, and returns it. */
    Quaternionf localRotation(Quaternionf dest);

    /** Teleports it. */
    void setPosition(Vector3fc position);

    /** Turns it to a rotation at once. */
    void setRotation(Quaternionfc rotation);

    /** Teleports and turns it in one move. It keeps its {@link #scale}, even under a stretched parent. */
    void setPose(Vector3fc position, Quaternionfc rotation);

    /** Teleports it, relative to the parent. */
    void setLocalPosition(Vector3fc position);

    /** Turns it to a rotation at once, relative to the parent. */
    void setLocalRotation(Quaternionfc rotation);

    /** Sets its own scale, of which no part may be zero. */
    void setLocalScale(Vector3fc scale);

    /** Turns it further, about its own axes. */
    void rotate(Quaternionfc turn);

    /**
     * Moves it as {@link #setPose} does, on behalf of the simulation that drives it, such as physics. This is no
     * teleport: the drawn pose stays, and only its descendants' {@link ComponentContext#onMoved} listeners are told.
     */
    void setSimulatedPose(Vector3fc position, Quaternionfc rotation);

    /** Draws it, with its children, somewhere else than it is simulated, until it is teleported. */
    void setDrawnPose(Vector3fc position, Quaternionfc rotation);

    /** Fills {@code dest} with the transform that it is drawn with, and returns it. */
    Matrix4f drawnMatrix(Matrix4f dest);
}
