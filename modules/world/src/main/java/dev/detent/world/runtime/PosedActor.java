package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.state.CallReporter;
import dev.detent.world.Actor;
import dev.detent.world.KeepPose;
import dev.detent.world.pose.LocalTransform;
import dev.detent.world.pose.MoveGuard;
import dev.detent.world.pose.NestedPose;
import dev.detent.world.pose.PoseEditor;
import dev.detent.world.pose.PoseView;
import dev.detent.world.spawn.SpawnPlan;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The half of {@link GameActor} that reads and changes its pose and its parent.
 *
 * <p>Each method first tries the plain case: the game thread, and an actor with no parent, child or listener. Any other
 * call works on a copy in a {@link PoseEditor}. A parallel function's copy is staged, and stored after its layer.
 */
abstract class PosedActor extends NestedPose implements Actor, CallReporter {
    /** What few actors need. A parallel function that moves this actor may create it. */
    @Nullable
    ActorExtras extras;

    abstract GameWorld world();

    /** Calls the move listeners of its own components. */
    abstract void notifyMoved();

    /** Called when its parent has changed in the live view. */
    abstract void parentChanged();

    @Override
    public final void noteCall(@Nullable Object code) {
        callers().noteCall(code);
    }

    @Override
    public final Vector3f position(Vector3f dest) {
        return isPlainRead() ? readPosition(PoseView.LIVE, dest) : checkedPosition(dest);
    }

    @Override
    public final Quaternionf rotation(Quaternionf dest) {
        return isPlainRead()
                ? readRotation(PoseView.LIVE, dest)
                : reading("Actor.rotation").worldRotation(dest);
    }

    @Override
    public final Vector3f scale(Vector3f dest) {
        return reading("Actor.scale").worldScale(dest);
    }

    @Override
    public final Matrix4f matrix(Matrix4f dest) {
        return reading("Actor.matrix").worldMatrix(dest);
    }

    @Override
    public final Vector3f localPosition(Vector3f dest) {
        return isUnrestrictedCaller()
                ? readPosition(PoseView.LIVE, dest)
                : reading("Actor.localPosition").local.position(dest);
    }

    @Override
    public final Quaternionf localRotation(Quaternionf dest) {
        return isUnrestrictedCaller()
                ? readRotation(PoseView.LIVE, dest)
                : reading("Actor.localRotation").local.rotation(dest);
    }

    @Override
    public final Vector3f localScale(Vector3f dest) {
        return reading("Actor.localScale").local.scale(dest);
    }

    @Override
    public final Matrix4f drawnMatrix(Matrix4f dest) {
        if (!isUnrestrictedCaller()) {
            callers().requireGameThread("Actor.drawnMatrix");
            reading("Actor.drawnMatrix");
        }
        return drawnWorldMatrix(dest);
    }

    @Override
    public final void setPosition(Vector3fc position) {
        if (isPlainMove()) {
            writePosition(position);
        } else {
            editPosition(position.x(), position.y(), position.z());
        }
    }

    @Override
    public final void setRotation(Quaternionfc rotation) {
        if (isPlainMove()) {
            writeRotation(rotation);
        } else if (mayMove("Actor.setRotation")) {
            PoseEditor editor = editing();
            editor.setWorldRotation(this, rotation);
            move(editor.local);
        }
    }

    @Override
    public final void setPose(Vector3fc position, Quaternionfc rotation) {
        if (isPlainMove()) {
            writePose(position, rotation);
        } else if (mayMove("Actor.setPose")) {
            PoseEditor editor = editing();
            editor.setWorldPose(this, position, rotation);
            move(editor.local);
        }
    }

    @Override
    public final void teleport(Vector3fc position, Quaternionfc rotation) {
        if (mayMoveAtOnce("Actor.teleport")) {
            setPose(position, rotation);
            finishTeleport();
        }
    }

    @Override
    public final void setLocalPosition(Vector3fc position) {
        if (isPlainMove()) {
            writePosition(position);
        } else if (mayMove("Actor.setLocalPosition")) {
            LocalTransform local = editing().local;
            local.setPosition(this, position);
            move(local);
        }
    }

    @Override
    public final void setLocalRotation(Quaternionfc rotation) {
        if (isPlainMove()) {
            writeRotation(rotation);
        } else if (mayMove("Actor.setLocalRotation")) {
            LocalTransform local = editing().local;
            local.setRotation(this, rotation);
            move(local);
        }
    }

    @Override
    public final void setLocalScale(Vector3fc scale) {
        if (mayMove("Actor.setLocalScale")) {
            LocalTransform local = editing().local;
            local.setScale(this, scale);
            move(local);
        }
    }

    @Override
    public final void rotate(Quaternionfc turn) {
        if (isPlainMove()) {
            writeTurn(turn);
        } else if (mayMove("Actor.rotate")) {
            LocalTransform local = editing().local;
            local.rotate(this, turn);
            move(local);
        }
    }

    @Override
    public final void setSimulatedPose(Vector3fc position, Quaternionfc rotation) {
        if (isPlainSimulatedMove()) {
            writePose(position, rotation);
        } else if (mayMoveAtOnce("Actor.setSimulatedPose")) {
            PoseEditor editor = open(PoseView.LIVE);
            editor.setWorldPose(this, position, rotation);
            apply(editor.local, false);
        }
    }

    @Override
    public final void setDrawnPose(Vector3fc position, Quaternionfc rotation) {
        if (callers().isPresenting()) {
            callers().requireGameThread("Actor.setDrawnPose");
            if (!isDead()) {
                writePresented(position, rotation);
            }
        } else if (mayMoveAtOnce("Actor.setDrawnPose")) {
            writeDrawn(position, rotation);
        }
    }

    @Override
    public final Optional<Actor> parent() {
        return Optional.ofNullable((Actor) parent(structureView()));
    }

    @Override
    public final List<Actor> children() {
        callers().requireGameThread("Actor.children");
        return Arrays.stream(childPoses())
                .filter(child -> !child.isDead())
                .map(Actor.class::cast)
                .toList();
    }

    @Override
    public final void attachTo(Actor parent, KeepPose keep) {
        requireNonNull(parent, "parent");
        if (prepareToChangeParent("Actor.attachTo")) {
            changeParent(requireSuitable(world().asParent(parent)), keep);
        }
    }

    @Override
    public final void detach(KeepPose keep) {
        if (prepareToChangeParent("Actor.detach")) {
            changeParent(null, keep);
        }
    }

    @Override
    public final void guardMoves(@Nullable MoveGuard guard) {
        extras().guard = guard;
        markWatched();
    }

    final ActorExtras extras() {
        if (extras == null) {
            extras = new ActorExtras();
        }
        return extras;
    }

    /** The caller's view of its parent and components. Threads that are not the scheduler's see the live ones. */
    final PoseView structureView() {
        return isUnrestrictedCaller() || callers().anyThreadContext() == null
                ? PoseView.LIVE
                : world().views().current();
    }

    /** Lets moves of it and of its ancestors reach {@link #notifyMoved}. */
    final void watchMoves() {
        markWatched();
    }

    /** Makes the move that parallel functions have staged, if any. */
    final void commitStagedMove() {
        LocalTransform staged = extras == null ? null : extras.staged;
        if (staged == null || !staged.isChanged()) {
            return;
        }
        try {
            if (!isDead()) {
                apply(staged, true);
            }
        } finally {
            staged.discardChanges();
        }
    }

    private Vector3f checkedPosition(Vector3f dest) {
        DeclaredCall declared = callers().declaredCall();
        // A crowd's agents read many neighbours each, so this case skips the editor.
        if (declared != null
                && isOutsideHierarchies()
                && declared.access().isReadingPoses()
                && !isOwnActorOf(declared)) {
            return readPosition(PoseView.LIVE, dest);
        }
        return reading("Actor.position").worldPosition(dest);
    }

    /** Takes floats, so that the caller's vector need not exist once the JIT compiler has inlined the plain case. */
    private void editPosition(float x, float y, float z) {
        if (mayMove("Actor.setPosition")) {
            PoseEditor editor = editing();
            editor.setWorldPosition(this, editor.argument.set(x, y, z));
            move(editor.local);
        }
    }

    /** The pose as the caller sees it. It refuses a function that has not declared the read. */
    private PoseEditor reading(String call) {
        DeclaredCall declared = callers().declaredCall();
        if (declared == null) {
            return open(world().views().current());
        }
        TickAccess access = declared.access();
        if (access.isMovingOwnActor() && isOwnActorOf(declared)) {
            return editing();
        }
        if (!access.isReadingPoses()) {
            boolean own = declared.source().ownActor() instanceof PosedActor actor && isOrIsAbove(actor);
            if (!own || !(access.isReadingOwnPose() || access.isMovingOwnActor())) {
                throw declared.undeclared(call + " of " + this, own ? "readsOwnPose()" : "readsPoses()");
            }
        }
        return open(PoseView.LIVE);
    }

    /** The live pose, with any move that is staged. */
    private PoseEditor editing() {
        PoseEditor editor = open(PoseView.LIVE);
        LocalTransform staged = extras == null ? null : extras.staged;
        if (staged != null && staged.isChanged() && !callers().isGameThread()) {
            editor.local.set(staged);
        }
        return editor;
    }

    /** Refuses a caller that may not move it, and returns whether it is still alive. */
    private boolean mayMove(String call) {
        DeclaredCall declared = callers().declaredCall();
        if (declared == null) {
            callers().requireChange(call);
        } else if (!declared.access().isMovingAnyActor()) {
            boolean own = isOwnActorOf(declared);
            if (!own || !declared.access().isMovingOwnActor()) {
                throw declared.undeclared(call + " of " + this, own ? "movesOwnActor()" : "movesAnyActor()");
            }
        }
        return !isDead();
    }

    /** Like {@link #mayMove}, for a change that cannot be staged. */
    private boolean mayMoveAtOnce(String call) {
        callers().requireGameThread(call);
        return mayMove(call);
    }

    /** A listener may come here before the actor's staged move is made, and that move is relative to the old parent. */
    private boolean prepareToChangeParent(String call) {
        if (mayMoveAtOnce(call)) {
            commitStagedMove();
        }
        return !isDead();
    }

    private boolean isOwnActorOf(DeclaredCall call) {
        return call.source().ownActor() == this;
    }

    private boolean isOrIsAbove(NestedPose other) {
        NestedPose above = other;
        while (above != null && above != this) {
            above = above.parent(PoseView.LIVE);
        }
        return above != null;
    }

    private void move(LocalTransform local) {
        if (callers().isGameThread()) {
            apply(local, true);
            return;
        }
        ActorExtras own = extras();
        if (own.staged == null) {
            own.staged = new LocalTransform();
        }
        own.staged.set(local);
    }

    /**
     * Stores a move, asks the guards and tells the listeners. Without its own effects, only the descendants' are used.
     */
    private void apply(LocalTransform local, boolean withOwnEffects) {
        if (withOwnEffects ? hasMoveEffects() : hasWatchedDescendants()) {
            LocalTransform before = load(PoseView.LIVE, world().poseBeforeMove);
            store(local);
            checkAndNotify(before, parent(PoseView.LIVE), withOwnEffects);
        } else {
            store(local);
        }
    }

    private void finishTeleport() {
        if (isDead()) {
            return;
        }
        snap();
        if (extras != null && extras.guard != null) {
            extras.guard.teleported();
        }
        for (NestedPose child : childPoses()) {
            ((PosedActor) child).finishTeleport();
        }
    }

    private void changeParent(@Nullable PosedActor parent, KeepPose keep) {
        requireNonNull(keep, "keep");
        NestedPose oldParent = parent(PoseView.LIVE);
        if (parent == oldParent) {
            return;
        }
        PoseEditor editor = open(PoseView.LIVE);
        if (keep == KeepPose.WORLD) {
            Vector3f position = editor.worldPosition(new Vector3f());
            Quaternionf rotation = editor.worldRotation(new Quaternionf());
            Vector3f scale = editor.worldScale(new Vector3f());
            editor = openBelow(parent, PoseView.LIVE);
            editor.setWorldPosition(this, position);
            editor.setWorldRotation(this, rotation);
            editor.setWorldScale(this, scale);
        }
        LocalTransform before = load(PoseView.LIVE, world().poseBeforeMove);
        setParent(parent);
        store(editor.local);
        try {
            checkAndNotify(before, oldParent, true);
        } finally {
            snap();
            parentChanged();
        }
    }

    private void checkAndNotify(LocalTransform before, @Nullable NestedPose oldParent, boolean includeSelf) {
        boolean suspended = callers().suspendChecks();
        try {
            boolean attached = oldParent != parent(PoseView.LIVE);
            try {
                askGuards(includeSelf, attached);
            } catch (RuntimeException refusal) {
                if (attached) {
                    setParent(oldParent);
                }
                restore(before);
                throw refusal;
            }
            tellListeners(includeSelf);
        } finally {
            callers().resumeChecks(suspended);
        }
    }

    private void askGuards(boolean includeSelf, boolean attached) {
        MoveGuard guard = includeSelf && extras != null ? extras.guard : null;
        if (guard != null) {
            if (attached) {
                guard.checkAncestors();
            }
            guard.checkMove();
        }
        if (hasWatchedDescendants()) {
            for (NestedPose child : childPoses()) {
                if (!child.isDead()) {
                    ((PosedActor) child).askGuards(true, attached);
                }
            }
        }
    }

    private void tellListeners(boolean includeSelf) {
        if (includeSelf && hasMoveEffects()) {
            resetDrawn();
            notifyMoved();
        }
        if (hasWatchedDescendants()) {
            for (NestedPose child : childPoses()) {
                ((PosedActor) child).tellListeners(true);
            }
        }
    }

    private PosedActor requireSuitable(Actor candidate) {
        String cause;
        if (candidate instanceof PosedActor dead && dead.isDead()) {
            cause = "that actor is destroyed";
        } else if (candidate.isCosmetic() && !isCosmetic()) {
            cause = "that actor is cosmetic, and this one is not";
        } else if (!(candidate instanceof PosedActor parent) || parent.world() != world()) {
            cause = "that actor belongs to another engine";
        } else if (isOrIsAbove(parent)) {
            cause = "that would make a parent cycle";
        } else if (parent.ancestorCount() + 1 + generationsBelow(this) > SpawnPlan.MAX_DEPTH) {
            cause = "an actor would have more than " + SpawnPlan.MAX_DEPTH + " ancestors";
        } else {
            return parent;
        }
        throw new IllegalArgumentException("Cannot attach " + this + " to " + candidate + ": " + cause + ".");
    }

    private static int generationsBelow(NestedPose pose) {
        int most = 0;
        for (NestedPose child : pose.childPoses()) {
            most = child.isDead() ? most : Math.max(most, 1 + generationsBelow(child));
        }
        return most;
    }
}
