package dev.detent.world.live;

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

/** An actor of a running world. */
final class LiveActor extends NestedPose implements Actor {
    private static final long NEVER = Long.MAX_VALUE;

    private final ThreadRule threads;
    private final String name;
    private final LiveLevel level;
    private final @Nullable LiveActor parent;
    private List<Attachment> attachments = List.of();
    private @Nullable Set<LiveActor> children;

    /** A copy of {@link #children} to loop over, since a listener may spawn or destroy one. Null once it is stale. */
    private LiveActor @Nullable [] childrenCopy;

    /** Whether a move concerns more than its own pose: it has children, listeners or a drawn pose. */
    private boolean followed;

    /** Whether it or a descendant has a {@link #moveCheck}. It implies {@link #followed}. */
    private boolean guarded;

    private @Nullable Runnable moveCheck;
    private boolean dead;

    /** Any-thread functions compare this with their view, so that they never see a death in mid-frame. */
    private volatile long deathStamp = NEVER;

    private double timeDilation;

    LiveActor(String name, LiveLevel level, @Nullable LiveActor parent) {
        super(level.world().poses(), parent);
        this.threads = level.world().threads();
        this.name = name;
        this.level = level;
        this.parent = parent;
        if (parent != null) {
            parent.adopt(this);
        }
    }

    void setUp(ActorSpec spec) {
        writePosition(spec.position());
        writeRotation(spec.rotation());
        writeScale(spec.scale());
        setTimeDilation(spec.timeDilation());
        attachments = new ArrayList<>(spec.components().size());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public LiveLevel level() {
        return level;
    }

    @Override
    public Optional<Actor> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public List<Component> components() {
        List<Component> components = new ArrayList<>(attachments.size());
        for (int i = 0; i < attachments.size(); i++) {
            Component component = attachments.get(i).component();
            if (component != null) {
                components.add(component);
            }
        }
        return Collections.unmodifiableList(components);
    }

    @Override
    public Map<String, Component> componentsByName() {
        Map<String, Component> byName = new LinkedHashMap<>();
        for (Attachment attachment : attachments) {
            Component component = attachment.component();
            if (component != null) {
                byName.put(attachment.name(), component);
            }
        }
        return Collections.unmodifiableMap(byName);
    }

    @Override
    public <T> Optional<T> findComponent(Class<T> type) {
        for (int i = 0; i < attachments.size(); i++) {
            Component component = attachments.get(i).component();
            if (type.isInstance(component)) {
                return Optional.of(type.cast(component));
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean isAlive() {
        return !threads.sees(deathStamp);
    }

    @Override
    public void destroy() {
        if (changeable("Actor.destroy")) {
            level.world().destroy(List.of(this));
        }
    }

    @Override
    public void setTimeDilation(double factor) {
        if (!(factor >= 0) || Double.isInfinite(factor)) {
            throw new IllegalArgumentException(
                    "The time dilation of " + this + " must be finite and not negative, but is " + factor + ".");
        }
        if (changeable("Actor.setTimeDilation")) {
            timeDilation = factor;
            attachments.forEach(attachment -> attachment.setTimeDilation(factor));
        }
    }

    @Override
    public double timeDilation() {
        threads.requireGameThread("Actor.timeDilation");
        return timeDilation;
    }

    @Override
    public Vector3f position(Vector3f dest) {
        return worldPosition(threads.view(), dest);
    }

    @Override
    public Quaternionf rotation(Quaternionf dest) {
        return worldRotation(threads.view(), dest);
    }

    @Override
    public Vector3f scale(Vector3f dest) {
        return worldScale(threads.view(), dest);
    }

    @Override
    public Matrix4f matrix(Matrix4f dest) {
        return worldMatrix(threads.view(), dest);
    }

    @Override
    public Vector3f localPosition(Vector3f dest) {
        return readPosition(threads.view(), dest);
    }

    @Override
    public Quaternionf localRotation(Quaternionf dest) {
        return readRotation(threads.view(), dest);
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
            turn(turn);
            finishTeleport();
        }
    }

    @Override
    public void setSimulatedPose(Vector3fc position, Quaternionfc rotation) {
        if (changeable("Actor.setSimulatedPose")) {
            boolean checked = children != null && guarded;
            if (checked) {
                remember();
            }
            writeWorldPose(position, rotation);
            if (checked) {
                checkOrUndo(false);
            }
            moveChildren();
        }
    }

    @Override
    public void setDrawnPose(Vector3fc position, Quaternionfc rotation) {
        if (changeable("Actor.setDrawnPose")) {
            writeDrawn(position, rotation);
            followed = true;
        }
    }

    @Override
    public Matrix4f drawnMatrix(Matrix4f dest) {
        threads.requireGameThread("Actor.drawnMatrix");
        return drawnWorldMatrix(dest);
    }

    @Override
    public void guardMoves(Runnable check) {
        moveCheck = check;
        followed = true;
        for (LiveActor actor = this; actor != null; actor = actor.parent) {
            actor.guarded = true;
        }
    }

    @Override
    public String toString() {
        return "actor \"" + name + '"';
    }

    List<Attachment> attachments() {
        return attachments;
    }

    boolean isDead() {
        return dead;
    }

    int ancestors() {
        return parent == null ? 0 : parent.ancestors() + 1;
    }

    void follow() {
        followed = true;
    }

    void showToAnyThread() {
        publish();
    }

    /** Marks it and its descendants dead, and lists those that were alive, children first. */
    void die(List<LiveActor> died) {
        if (dead) {
            return;
        }
        dead = true;
        deathStamp = threads.stamp();
        if (children != null) {
            children.forEach(child -> child.die(died));
        }
        died.add(this);
    }

    void free() {
        retire(level.world().poses());
        if (parent != null && parent.children != null) {
            parent.children.remove(this);
            parent.childrenCopy = null;
        }
    }

    private void adopt(LiveActor child) {
        if (children == null) {
            children = new LinkedHashSet<>();
        }
        children.add(child);
        childrenCopy = null;
        followed = true;
    }

    private boolean changeable(String call) {
        threads.requireGameThread(call);
        return !dead;
    }

    private boolean startTeleport(String call) {
        if (!changeable(call)) {
            return false;
        }
        if (guarded) {
            remember();
        }
        return true;
    }

    private void finishTeleport() {
        if (guarded) {
            checkOrUndo(true);
        }
        teleported();
    }

    private void checkOrUndo(boolean itself) {
        try {
            check(itself);
        } catch (RuntimeException refusal) {
            restore();
            throw refusal;
        }
    }

    private void check(boolean itself) {
        if (itself && moveCheck != null) {
            moveCheck.run();
        }
        if (children != null) {
            for (LiveActor child : childrenCopy(children)) {
                if (child.guarded && !child.dead) {
                    child.check(true);
                }
            }
        }
    }

    private void teleported() {
        if (followed) {
            resetDrawn();
            for (int i = 0; i < attachments.size(); i++) {
                attachments.get(i).moved();
            }
            moveChildren();
        }
    }

    private void moveChildren() {
        if (children != null) {
            for (LiveActor child : childrenCopy(children)) {
                child.teleported();
            }
        }
    }

    private LiveActor[] childrenCopy(Set<LiveActor> all) {
        if (childrenCopy == null) {
            childrenCopy = all.toArray(new LiveActor[0]);
        }
        return childrenCopy;
    }
}
