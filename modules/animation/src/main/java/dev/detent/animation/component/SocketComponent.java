package dev.detent.animation.component;

import dev.detent.animation.sampling.Skeleton;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.pose.NestedPose;
import dev.detent.world.pose.PoseView;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code socket} component: keeps its actor at a node of the parent's model. It follows after the animations have
 * ticked, and again late in the frame if gameplay has changed the pose since. It ignores the node's scale, which
 * exporters often use to convert units.
 */
public final class SocketComponent implements Component, Stateful, SelfSaving {
    /** Storing a rotation normalises it, which can change its last bits. */
    private static final float ROUNDING = 1e-6f;

    private final transient SocketFactory factory;
    private final transient Actor actor;
    private @Nullable SocketOffset offset;
    private transient boolean loaded;

    // The rest is derived from the parent.
    private transient @Nullable Actor parent;
    private transient @Nullable Actor modelActor;
    private transient @Nullable AnimationComponent animation;
    private transient @Nullable Skeleton restSkeleton;
    private transient Data restFile = Data.absent();
    private transient int node;
    private transient long revision;
    private final transient Matrix4f matrix = new Matrix4f();
    private final transient Vector3f position = new Vector3f();
    private final transient Quaternionf rotation = new Quaternionf();
    private final transient Vector3f scratch = new Vector3f();
    private final transient Quaternionf oldRotation = new Quaternionf();

    public SocketComponent(SocketFactory factory, Actor actor) {
        this.factory = factory;
        this.actor = actor;
        offset = factory.offset();
    }

    @Override
    public void begin() {
        if (offset == null) {
            offset = new SocketOffset(actor.localPosition(position), actor.localRotation(rotation));
        }
        findParent();
        if (modelActor != null) {
            factory.check(modelActor);
        }
        follow();
    }

    @Override
    public void afterRestore() {
        parent = null;
        modelActor = null;
        animation = null;
        if (loaded) {
            // A later build's model may lack the node. That must refuse the load, and not fail the next frame.
            loaded = false;
            findParent();
            sampleNode();
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.text("node", factory.node().asString());
        if (offset != null) {
            Vector3fc place = offset.position();
            Quaternionfc turn = offset.rotation();
            visitor.vector("position", place.x(), place.y(), place.z());
            visitor.quaternion("rotation", turn.x(), turn.y(), turn.z(), turn.w());
        }
    }

    @Override
    public void saveState(SaveWriter out) {
        if (offset != null) {
            offset.write(out);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        offset = SocketOffset.read(in);
        loaded = true;
    }

    public SocketFactory factory() {
        return factory;
    }

    public Actor actor() {
        return actor;
    }

    void update(boolean onlyIfChanged) {
        if (findParent() || !onlyIfChanged || (animation != null && animation.revision() != revision)) {
            follow();
        }
    }

    /** Returns whether the parent, or the animation that poses it, is another than before. */
    private boolean findParent() {
        // Actor.parent would allocate for each socket in each frame.
        Actor current = (Actor) ((NestedPose) actor).parent(PoseView.LIVE);
        boolean changed = !Objects.equals(current, parent);
        if (changed) {
            parent = current;
            // The parent of a cosmetic actor may only stand for the simulated one of its name.
            modelActor = current != null && actor.isCosmetic()
                    ? factory.services()
                            .presentation()
                            .cosmeticWorld()
                            .findActor(current.name())
                            .orElse(current)
                    : current;
            restSkeleton = null;
        }
        if (changed || animation == null || animation.isStopped()) {
            AnimationComponent found = modelActor == null
                    ? null
                    : modelActor.findComponent(AnimationComponent.class).orElse(null);
            changed |= !Objects.equals(found, animation);
            // If the model lacks the node, no index into another model may be left behind.
            animation = null;
            if (found != null) {
                node = found.skeleton().node(factory.node());
            }
            animation = found;
        }
        return changed;
    }

    /** It moves the actor only if that is elsewhere, since a move wakes bodies and calls listeners. */
    private void follow() {
        if (offset == null || !sampleNode()) {
            return;
        }
        matrix.getTranslation(position);
        matrix.getScale(scratch).x *= matrix.determinant3x3() < 0 ? -1 : 1;
        matrix.scale(1 / scratch.x, 1 / scratch.y, 1 / scratch.z)
                .getNormalizedRotation(rotation)
                .normalize();
        // A node of no size has no rotation.
        boolean turns = rotation.isFinite();
        if (turns) {
            position.add(rotation.transform(offset.position(), scratch));
            rotation.mul(offset.rotation()).normalize();
        }
        if (!actor.localPosition(scratch).equals(position, 0)) {
            actor.setLocalPosition(position);
        }
        if (turns && !actor.localRotation(oldRotation).equals(rotation, ROUNDING)) {
            actor.setLocalRotation(rotation);
        }
    }

    /** Fills {@link #matrix}, unless the parent has no model. */
    private boolean sampleNode() {
        if (animation != null) {
            revision = animation.revision();
            animation.sampleNode(
                    node,
                    animation.blendShown(
                            actor.isCosmetic()
                                    ? factory.services().presentation().blend()
                                    : 1),
                    matrix);
            return true;
        }
        Data file = modelActor == null ? Data.absent() : AnimationServices.modelFile(modelActor.components());
        if (!file.isPresent()) {
            return false;
        }
        if (restSkeleton == null || !file.equals(restFile)) {
            restSkeleton = factory.services().sets().skeleton(file);
            restFile = file;
        }
        restSkeleton.restMatrix(restSkeleton.node(factory.node()), matrix);
        return true;
    }
}
