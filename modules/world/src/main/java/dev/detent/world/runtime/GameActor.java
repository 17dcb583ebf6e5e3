package dev.detent.world.runtime;

import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.pose.NestedPose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The implementation of {@link Actor}: a pose, a place in the hierarchy, and a slot for each component. */
final class GameActor extends NestedPose implements Actor {
    private static final long NEVER = Long.MAX_VALUE;

    private final PoseViewSelector views;
    private final String name;
    private final GameLevel level;
    private final @Nullable GameActor parent;
    private List<ComponentSlot> slots = List.of();
    private @Nullable Set<GameActor> children;

    /** A copy of {@link #children} to loop over, since a listener may spawn or destroy one. Null once it is stale. */
    private GameActor @Nullable [] childrenCopy;

    /** Whether a move must do more than write the pose, as the actor has children, listeners or a drawn pose. */
    private boolean hasMoveEffects;

    /** Whether this actor or a descendant has a {@link #moveValidator}. */
    private boolean validatesMoves;

    private @Nullable Runnable moveValidator;
    private boolean dead;

    /** When the actor died. Any-thread functions compare this with their view, so they see no death in mid-frame. */
    private volatile long deathStamp = NEVER;

    private double timeDilation;

    GameActor(String name, GameLevel level, @Nullable GameActor parent) {
        super(level.world().poses(), parent);
        this.views = level.world().views();
        this.name = name;
        this.level = level;
        this.parent = parent;
        if (parent != null) {
            parent.addChild(this);
        }
    }

    void initialize(ActorSpec spec) {
        writePosition(spec.position());
        writeRotation(spec.rotation());
        writeScale(spec.scale());
        setTimeDilation(spec.timeDilation());
        slots = new ArrayList<>(spec.components().size());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public GameLevel level() {
        return level;
    }

    @Override
    public Optional<Actor> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public List<Component> components() {
        List<Component> components = new ArrayList<>(slots.size());
        for (int i = 0; i < slots.size(); i++) {
            Component component = slots.get(i).component();
            if (component != null) {
                components.add(component);
            }
        }
        return Collections.unmodifiableList(components);
    }

    @Override
    public Map<String, Component> componentsByName() {
        Map<String, Component> byName = new LinkedHashMap<>();
        for (ComponentSlot slot : slots) {
            Component component = slot.component();
            if (component != null) {
                byName.put(slot.name(), component);
            }
        }
        return Collections.unmodifiableMap(byName);
    }

    @Override
    public <T> Optional<T> findComponent(Class<T> type) {
        for (int i = 0; i < slots.size(); i++) {
            Component component = slots.get(i).component();
            if (type.isInstance(component)) {
                return Optional.of(type.cast(component));
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean isAlive() {
        return !views.isVisible(deathStamp);
    }

    @Override
    public void destroy() {
        if (canChange("Actor.destroy")) {
            level.world().destroy(List.of(this));
        }
    }

    @Override
    public void setTimeDilation(double factor) {
        if (!(factor >= 0) || Double.isInfinite(factor)) {
            throw new IllegalArgumentException(
                    "The time dilation of " + this + " must be finite and not negative, but is " + factor + ".");
        }
        if (canChange("Actor.setTimeDilation")) {
            timeDilation = factor;
            slots.forEach(slot -> slot.setTimeDilation(factor));
        }
    }

    @Override
    public double timeDilation() {
        views.control().requireGameThread("Actor.timeDilation");
        return timeDilation;
    }

    @Override
    public Vector3f position(Vector3f dest) {
        return worldPosition(views.current(), dest);
    }

    @Override
    public Quaternionf rotation(Quaternionf dest) {
        return worldRotation(views.current(), dest);
    }

    @Override
    public Vector3f scale(Vector3f dest) {
        return worldScale(views.current(), dest);
    }

    @Override
    public Matrix4f matrix(Matrix4f dest) {
        return worldMatrix(views.current(), dest);
    }

    @Override
    public Vector3f localPosition(Vector3f dest) {
        return readPosition(views.current(), dest);
    }

    @Override
    public Quaternionf localRotation(Quaternionf dest) {
        return readRotation(views.current(), dest);
    }

    @Override
    public void setPosition(Vector3fc position) {
        if (startTeleport("Actor.setPosition")) {
            writeWorldPosition(position);
            finishTeleport();
        }
    }

    @Override
    public void setRotation(Quaternionfc rotation) {
        if (startTeleport("Actor.setRotation")) {
            writeWorldRotation(rotation);
            finishTeleport();
        }
    }

    @Override
    public void setPose(Vector3fc position, Quaternionfc rotation) {
        if (startTeleport("Actor.setPose")) {
            writeWorldPose(position, rotation);
            finishTeleport();
        }
    }

    @Override
    public void setLocalPosition(Vector3fc position) {
        if (startTeleport("Actor.setLocalPosition")) {
            writePosition(position);
            finishTeleport();
        }
    }

    @Override
    public void setLocalRotation(Quaternionfc rotation) {
        if (startTeleport("Actor.setLocalRotation")) {
            writeRotation(rotation);
            finishTeleport();
        }
    }

    @Override
    public void setLocalScale(Vector3fc scale) {
        if (startTeleport("Actor.setLocalScale")) {
            writeScale(scale);
            finishTeleport();
        }
    }

    @Override
    public void rotate(Quaternionfc turn) {
        if (startTeleport("Actor.rotate")) {
            rotateLocal(turn);
            finishTeleport();
        }
    }

    @Override
    public void setSimulatedPose(Vector3fc position, Quaternionfc rotation) {
        if (canChange("Actor.setSimulatedPose")) {
            boolean checked = children != null && validatesMoves;
            if (checked) {
                saveForUndo();
            }
            writeWorldPose(position, rotation);
            if (checked) {
                validateOrUndoMove(false);
            }
            notifyChildren();
        }
    }

    @Override
    public void setDrawnPose(Vector3fc position, Quaternionfc rotation) {
        if (canChange("Actor.setDrawnPose")) {
            writeDrawn(position, rotation);
            hasMoveEffects = true;
        }
    }

    @Override
    public Matrix4f drawnMatrix(Matrix4f dest) {
        views.control().requireGameThread("Actor.drawnMatrix");
        return drawnWorldMatrix(dest);
    }

    @Override
    public void guardMoves(Runnable check) {
        moveValidator = check;
        hasMoveEffects = true;
        for (GameActor actor = this; actor != null; actor = actor.parent) {
            actor.validatesMoves = true;
        }
    }

    @Override
    public String toString() {
        return "actor \"" + name + '"';
    }

    List<ComponentSlot> slots() {
        return slots;
    }

    boolean isDead() {
        return dead;
    }

    int ancestorCount() {
        return parent == null ? 0 : parent.ancestorCount() + 1;
    }

    void enableMoveEffects() {
        hasMoveEffects = true;
    }

    void publishPose() {
        publish();
    }

    /** Marks the actor and its descendants dead, and adds those that were alive to a list, children first. */
    void markDead(List<GameActor> died) {
        if (dead) {
            return;
        }
        dead = true;
        deathStamp = views.stamp();
        if (children != null) {
            children.forEach(child -> child.markDead(died));
        }
        died.add(this);
    }

    void free() {
        freeSlot(level.world().poses());
        if (parent != null && parent.children != null) {
            parent.children.remove(this);
            parent.childrenCopy = null;
        }
    }

    private void addChild(GameActor child) {
        if (children == null) {
            children = new LinkedHashSet<>();
        }
        children.add(child);
        childrenCopy = null;
        hasMoveEffects = true;
    }

    private boolean canChange(String call) {
        views.control().requireGameThread(call);
        return !dead;
    }

    private boolean startTeleport(String call) {
        if (!canChange(call)) {
            return false;
        }
        if (validatesMoves) {
            saveForUndo();
        }
        return true;
    }

    private void finishTeleport() {
        if (validatesMoves) {
            validateOrUndoMove(true);
        }
        applyMoveEffects();
    }

    private void validateOrUndoMove(boolean includeSelf) {
        try {
            validateMove(includeSelf);
        } catch (RuntimeException refusal) {
            undoMove();
            throw refusal;
        }
    }

    private void validateMove(boolean includeSelf) {
        if (includeSelf && moveValidator != null) {
            moveValidator.run();
        }
        if (children != null) {
            for (GameActor child : childrenCopy(children)) {
                if (child.validatesMoves && !child.dead) {
                    child.validateMove(true);
                }
            }
        }
    }

    private void applyMoveEffects() {
        if (hasMoveEffects) {
            resetDrawn();
            for (int i = 0; i < slots.size(); i++) {
                slots.get(i).notifyMoved();
            }
            notifyChildren();
        }
    }

    private void notifyChildren() {
        if (children != null) {
            for (GameActor child : childrenCopy(children)) {
                child.applyMoveEffects();
            }
        }
    }

    private GameActor[] childrenCopy(Set<GameActor> all) {
        if (childrenCopy == null) {
            childrenCopy = all.toArray(new GameActor[0]);
        }
        return childrenCopy;
    }
}
