package dev.detent.world;

import dev.detent.tick.TickAccess;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An object in the world: a name, a pose and some components. Poses are in world space unless a method says "local",
 * which means relative to the parent. A destroyed actor keeps its last pose and ignores changes. Only the SDK
 * implements it.
 *
 * <p>Its position, rotation and scale together give its {@link #matrix}. That also holds under a mirrored or
 * non-uniformly scaled parent, unless the actor is rotated so that the parent's scale shears it. A move throws
 * {@link IllegalArgumentException}, and changes nothing, if a value is not finite or if it would take a physics body on
 * the actor or a descendant out of its limits.
 *
 * <p>Gameplay reads and sets the <i>simulated</i> pose. The <i>drawn</i> pose is the one that is rendered, and is the
 * same unless {@link #setDrawnPose} changes it. A <i>move</i> sets both. A {@link Presentation} blends the drawn poses
 * of the last two frames, so a move looks smooth. Use {@link #teleport} for a jump.
 *
 * <p>Make changes, and read the children and the drawn pose, only on the game thread. Any-thread functions may use the
 * other queries. They see the state at the frame's start or, if they start after END_PHYSICS, the state after that
 * group. A parallel function may do what its {@link TickAccess} declares.
 */
public interface Actor {
    /** Its name, which is unique among living actors. A nested child is named {@code parent/child}. */
    String name();

    /** A positive number that no other actor of its world has had or will have. Older actors have lower ones. */
    long id();

    /** The name of the scene's template that it was made from, if any. */
    Optional<String> template();

    /** The level that it belongs to. */
    Level level();

    /** Whether it is {@linkplain ActorSpec#cosmetic cosmetic}. */
    boolean isCosmetic();

    /** The actor that its pose is relative to. */
    Optional<Actor> parent();

    /** A snapshot of its living children, oldest first. */
    List<Actor> children();

    /**
     * Makes it a child of another actor. It keeps its name and its level, and from now on moves with that parent and is
     * destroyed with it. This counts as a move, and is not blended.
     *
     * @throws IllegalArgumentException if the parent is destroyed, is this actor or one of its descendants, or is
     *     nested too deeply, or if a physics body does not allow it; nothing changes then
     */
    void attachTo(Actor parent, KeepPose keep);

    /** Takes it from its parent, if it has one. This counts as a move, and is not blended. */
    void detach(KeepPose keep);

    /**
     * Creates a component on this actor, begins it, and then calls {@link Component#siblingsChanged} on the others. If
     * creating or beginning it throws, the actor stays as it was.
     *
     * @throws IllegalStateException if the actor is destroyed, or the factories of its first components are still
     *     running
     */
    Component addComponent(ComponentSpec spec);

    /**
     * Takes a component off this actor, and calls {@link Component#siblingsChanged} on the others. The component stops
     * and ends as it would if the actor were destroyed.
     *
     * @throws IllegalArgumentException if the actor does not have it, or it is not {@link Component#isRemovable}
     */
    void removeComponent(Component component);

    /** Its components: those of its spec in that order, and then those that were added. */
    List<Component> components();

    /** Its first component that is an instance of {@code type}. */
    <T> Optional<T> findComponent(Class<T> type);

    /**
     * Like {@link #findComponent}, for a component that must be there.
     *
     * @throws IllegalStateException if it has none
     */
    default <T> T component(Class<T> type) {
        return findComponent(type)
                .orElseThrow(() -> new IllegalStateException("Actor \"" + name() + "\" has no " + type.getName()
                        + "; it has " + componentsByName().keySet()));
    }

    /** Its components by name, in the order of {@link #components}. */
    Map<String, Component> componentsByName();

    /** False from the moment it is destroyed. */
    boolean isAlive();

    /**
     * Destroys the actor and its children. They stop ticking at once. {@link Component#end} is called at the end of the
     * frame, or without that wait if no frame is running.
     */
    void destroy();

    /** Scales the deltas of its components' tick functions. */
    void setTimeDilation(double factor);

    /** The factor from the last {@link #setTimeDilation}, or 1. For the game thread. */
    double timeDilation();

    /** Fills {@code dest} with the simulated position, and returns it. */
    Vector3f position(Vector3f dest);

    /** Fills {@code dest} with the simulated rotation, and returns it. */
    Quaternionf rotation(Quaternionf dest);

    /**
     * Fills {@code dest} with the world-space scale, and returns it. That is how much the actor's and its ancestors'
     * scales lengthen each of its own axes. The signs are those of the product of the scales.
     */
    Vector3f scale(Vector3f dest);

    /** Fills {@code dest} with the simulated transform, and returns it. */
    Matrix4f matrix(Matrix4f dest);

    /** Fills {@code dest} with the position relative to the parent, and returns it. */
    Vector3f localPosition(Vector3f dest);

    /** Fills {@code dest} with the rotation relative to the parent, and returns it. */
    Quaternionf localRotation(Quaternionf dest);

    /** Fills {@code dest} with the scale relative to the parent, and returns it. */
    Vector3f localScale(Vector3f dest);

    /** Moves it to a position in world space. */
    void setPosition(Vector3fc position);

    /** Sets its rotation in world space. */
    void setRotation(Quaternionfc rotation);

    /** Sets position and rotation in one move. The {@link #scale} stays the same, whatever the parent's scale. */
    void setPose(Vector3fc position, Quaternionfc rotation);

    /**
     * Moves it like {@link #setPose}, but it is never drawn on the way there. A kinematic body on it, or on a
     * descendant, jumps too, and pushes nothing aside. For the game thread.
     */
    void teleport(Vector3fc position, Quaternionfc rotation);

    /** Moves it to a position relative to the parent. */
    void setLocalPosition(Vector3fc position);

    /** Sets its rotation relative to the parent. */
    void setLocalRotation(Quaternionfc rotation);

    /** Sets the scale relative to the parent. None of the three factors may be zero. */
    void setLocalScale(Vector3fc scale);

    /** Adds a rotation about its own local axes to its current rotation. */
    void rotate(Quaternionfc turn);

    /**
     * Moves the actor like {@link #setPose}, on behalf of a simulation that drives it, such as physics. This does not
     * count as a move: the drawn pose stays, and only the {@link ComponentContext#onMoved} listeners of its
     * descendants are called.
     */
    void setSimulatedPose(Vector3fc position, Quaternionfc rotation);

    /**
     * Draws the actor and its children at a world-space pose other than the simulated one. Set in a frame, it lasts
     * until the actor is moved, and is blended like any other. Set in a presentation, it is shown exactly, and only in
     * that presentation.
     */
    void setDrawnPose(Vector3fc position, Quaternionfc rotation);

    /**
     * Fills {@code dest} with the transform that it is drawn with, and returns it. In a frame that is the frame's drawn
     * pose, which no presentation affects. In a presentation, and until the next frame, it is the pose that the
     * presentation shows.
     */
    Matrix4f drawnMatrix(Matrix4f dest);
}
