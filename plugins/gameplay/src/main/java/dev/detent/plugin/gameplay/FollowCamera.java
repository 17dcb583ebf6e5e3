package dev.detent.plugin.gameplay;

import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsCapability;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorReferences;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.Presentation;
import dev.detent.world.Rotations;
import dev.detent.world.SimpleComponentType;
import dev.detent.world.World;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The {@code follow} component: it keeps its actor at an offset from a target, facing the target. The drawn pose
 * follows the target's drawn pose, and the simulated pose its simulated one, so neither blending nor lag reaches the
 * state hash.
 */
public final class FollowCamera implements Component, TickFunction {
    private final transient ComponentContext context;
    private final transient Actor actor;
    private final transient World world;
    private final transient Presentation presentation;
    private final transient TickControl control;
    private final transient FollowSettings settings;
    private final transient Data targetName;
    private final transient @Nullable CameraClearance clearance;
    private final Vector3f drawn = new Vector3f();

    // What its last tick did.
    private @Nullable Actor followed;
    private long followedInFrame;
    private final Matrix4f drawnByTick = new Matrix4f();

    // Scratch space, which presentations use too.
    private final transient Matrix4f pose = new Matrix4f();
    private final transient Quaternionf view = new Quaternionf();
    private final transient Quaternionf tilt = new Quaternionf();
    private final transient Vector3f focus = new Vector3f();
    private final transient Vector3f wanted = new Vector3f();
    private final transient Vector3f signs = new Vector3f();

    /**
     * What the components of one scene entry share.
     *
     * @param lag the time constant of its smoothing: in this many seconds, the distance to its place falls to 1/e
     * @param clearance the distance that it keeps from scenery; 0 if it ignores scenery
     */
    private record FollowSettings(Data target, Vector3fc offset, float lag, boolean turnsWithTarget, float clearance) {}

    /** Reads {@code follow} entries. */
    public static final class Type extends SimpleComponentType {
        private static final double MAX_OFFSET = 1e6;
        private static final double MIN_CLEARANCE = 0.01;
        private static final double MAX_CLEARANCE = 100;

        public Type() {
            super("follow", FollowCamera.class, "target", "offset", "lag", "turnWithTarget", "clearance");
        }

        /** It ticks in paused frames too, since the target can still be moved then. */
        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.POST_UPDATE_WORK)
                    .memberOf("camera")
                    .on(TickClock.UNPAUSED)
                    .declaring(
                            TickAccess.ownFields().readsPoses().movesOwnActor().onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            Data target = data.get("target");
            if (target.asString().isEmpty()) {
                throw target.expected("an actor's name");
            }
            Data offset = data.get("offset").or(Data.numbers(0, 2, 6));
            Vector3f place = new Vector3f(offset.asFloats(3));
            offset.items().forEach(part -> part.asFloat(-MAX_OFFSET, MAX_OFFSET));
            FollowSettings settings = new FollowSettings(
                    target,
                    place,
                    data.get("lag").or(0).asFloat(0, 60),
                    data.get("turnWithTarget").or(false).asBoolean(),
                    readClearance(definition));
            return context -> new FollowCamera(context, settings);
        }

        private static float readClearance(ComponentDefinition definition) {
            Data value = definition.data().get("clearance");
            float metres = value.or(0).asFloat(0, MAX_CLEARANCE);
            if (metres > 0) {
                value.asFloat(MIN_CLEARANCE, MAX_CLEARANCE);
                Physics physics = definition
                        .findService(Physics.class)
                        .orElseThrow(() -> value.error("\"clearance\" needs the plugin \"physics\""));
                physics.require(PhysicsCapability.SWEEPS, value.location());
                physics.require(PhysicsCapability.RAY_CASTS, value.location());
            }
            return metres;
        }
    }

    private FollowCamera(ComponentContext context, FollowSettings settings) {
        this.context = context;
        actor = context.actor();
        world = context.world();
        presentation = context.service(Presentation.class);
        control = context.service(TickControl.class);
        this.settings = settings;
        targetName = ActorReferences.resolve(settings.target(), actor);
        clearance = settings.clearance() > 0
                ? new CameraClearance(context.service(Physics.class), actor, settings.clearance())
                : null;
    }

    @Override
    public void begin() {
        Actor target = ActorReferences.find(targetName, world);
        if (movesWithActor(target)) {
            throw settings.target().error("an actor cannot follow " + targetName + ", which moves with it");
        }
        follow(target, 1);
        context.onDestroyed(this::resetDrawnPose);
        // A cosmetic camera ticks in every presentation anyway.
        if (!actor.isCosmetic()) {
            context.presentations()
                    .register(
                            TickSpec.in(TickGroup.POST_UPDATE_WORK)
                                    .memberOf("camera")
                                    .on(TickClock.REAL)
                                    .named("aim"),
                            this::present);
        }
    }

    /** It stays where it is while no actor has the target's name, or while the target is attached below it. */
    @Override
    public void tick(TickContext tick) {
        Actor target = world.findActor(targetName.asString()).orElse(null);
        if (target != null && !movesWithActor(target)) {
            follow(target, settings.lag() == 0 ? 1 : (float) -StrictMath.expm1(-tick.deltaSeconds() / settings.lag()));
            followed = target;
            followedInFrame = tick.frame();
            presentation.lastFrameMatrix(actor, drawnByTick);
            if (actor.isCosmetic()) {
                keepClear(tick);
            }
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    static boolean isAtOrBelow(Actor actor, Actor ancestor) {
        Actor above = actor;
        while (above != null && !above.equals(ancestor)) {
            above = above.parent().orElse(null);
        }
        return above != null;
    }

    private boolean movesWithActor(Actor target) {
        return isAtOrBelow(target, actor);
    }

    /** Without this move, an actor that lives on would always be drawn where the lag has left it. */
    private void resetDrawnPose() {
        actor.setLocalPosition(actor.localPosition(wanted));
    }

    private void present(TickContext tick) {
        aimAtPresentedTarget(control.frame());
        keepClear(tick);
    }

    private void follow(Actor target, float fraction) {
        aimAt(target.matrix(pose));
        actor.setSimulatedPose(wanted, facing(wanted));
        // It may begin between frames, as after a reload, and its state must not depend on the last presentation.
        aimAt(actor.isCosmetic() ? target.drawnMatrix(pose) : presentation.lastFrameMatrix(target, pose));
        // Blending in this direction is exact for a fraction of 1.
        wanted.lerp(drawn, 1 - fraction, drawn);
        actor.setDrawnPose(drawn, facing(drawn));
    }

    /**
     * The target may have snapped, or been given another pose for this presentation. A lagging camera keeps its blended
     * place.
     */
    private void aimAtPresentedTarget(long frame) {
        if (followed != null && followedInFrame == frame && !wasMovedAfterTick()) {
            aimAt(followed.drawnMatrix(pose));
            if (settings.lag() > 0) {
                actor.drawnMatrix(pose).getTranslation(wanted);
            }
            actor.setDrawnPose(wanted, facing(wanted));
        }
    }

    /** Whether gameplay has moved the camera after its last tick, as for a shake. */
    private boolean wasMovedAfterTick() {
        return !actor.isCosmetic() && !presentation.lastFrameMatrix(actor, pose).equals(drawnByTick);
    }

    /** Once the target is destroyed, the camera stays drawn in as far as it was, unless gameplay moves it. */
    private void keepClear(TickContext tick) {
        if (clearance == null || followed == null) {
            return;
        }
        actor.drawnMatrix(pose).getTranslation(wanted);
        boolean moved = wasMovedAfterTick();
        if (followed.isAlive()) {
            clearance.update(followed, followed.drawnMatrix(pose).getTranslation(focus), wanted, tick.deltaSeconds());
        } else if (moved) {
            return;
        }
        if (clearance.drawIn(wanted)) {
            actor.setDrawnPose(wanted, moved || !followed.isAlive() ? drawnRotation() : facing(wanted));
        }
    }

    private Quaternionf drawnRotation() {
        return actor.drawnMatrix(pose)
                .scale(MirroredAxes.signs(actor, signs))
                .getUnnormalizedRotation(view)
                .normalize();
    }

    private void aimAt(Matrix4fc target) {
        wanted.set(settings.offset());
        if (settings.turnsWithTarget()) {
            wanted.rotate(Rotations.aboutY((float) StrictMath.atan2(target.m20(), target.m22()), view));
        }
        wanted.add(target.getTranslation(focus));
    }

    private Quaternionf facing(Vector3fc from) {
        double x = from.x() - focus.x;
        double z = from.z() - focus.z;
        double pitch = StrictMath.atan2(focus.y - from.y(), Math.sqrt(x * x + z * z));
        Rotations.aboutY((float) StrictMath.atan2(x, z), view).mul(Rotations.aboutX((float) pitch, tilt));
        return MirroredAxes.flipForView(view, MirroredAxes.signs(actor, signs));
    }
}
