package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.plugin.gameplay.FlyInput.FlySettings;
import dev.detent.render.Window;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.Input;
import dev.detent.world.Presentation;
import dev.detent.world.Rotations;
import dev.detent.world.SimpleComponentType;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The {@code fly} component: a free camera that the user steers. It has no state but its actor's pose, and leaves that
 * alone when there is no input. Each presentation shows the mouse motion that no frame has seen yet.
 */
public final class FlyCamera implements Component, TickFunction {
    private static final float MAX_PITCH = (float) Math.toRadians(89);

    /** The real clock's delta has no limit, and a hitch must not fling the camera away. */
    private static final float MAX_SECONDS = 0.25f;

    private static final float ROUNDING = 1e-4f;

    private final transient ComponentContext context;
    private final transient Actor actor;
    private final transient FlyInput input;
    private final transient Presentation presentation;
    private final transient TickControl control;
    private final transient @Nullable Window window;

    // Scratch space, which presentations use too.
    private final transient Matrix4f drawn = new Matrix4f();
    private final transient Matrix4f simulated = new Matrix4f();
    private final transient Quaternionf rotation = new Quaternionf();
    private final transient Quaternionf view = new Quaternionf();
    private final transient Quaternionf tilt = new Quaternionf();
    private final transient Quaternionf roll = new Quaternionf();
    private final transient Vector3f position = new Vector3f();
    private final transient Vector3f direction = new Vector3f();
    private final transient Vector3f signs = new Vector3f();
    private final transient Vector2f turn = new Vector2f();

    /** How far the keys and the stick turned it in the last frame. */
    private final transient Vector2f steadyTurn = new Vector2f();

    private transient long tickedInFrame;

    private transient boolean cursorCaptured;

    /** Reads {@code fly} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("fly", FlyCamera.class, "speed", "boost", "degreesPerPixel");
        }

        /** On the real clock, so that one can look round a paused or slowed world. */
        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.POST_UPDATE_WORK)
                    .memberOf("camera")
                    .on(TickClock.REAL)
                    .declaring(TickAccess.ownFields().movesOwnActor().onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            FlySettings settings = new FlySettings(
                    (float) data.get("speed").or(5).asDouble(0, 1e6),
                    (float) data.get("boost").or(4).asDouble(0, 1e3),
                    (float) Math.toRadians(data.get("degreesPerPixel").or(0.15).asDouble(0, 90)));
            Input input = definition.service(Input.class);
            Window window = definition.findService(Window.class).orElse(null);
            return context -> new FlyCamera(context, new FlyInput(input, settings), window);
        }
    }

    private FlyCamera(ComponentContext context, FlyInput input, @Nullable Window window) {
        this.context = context;
        actor = context.actor();
        this.input = input;
        presentation = context.service(Presentation.class);
        control = context.service(TickControl.class);
        this.window = window;
    }

    @Override
    public void begin() {
        // At the frame's end, it could take the cursor from a camera that has replaced this one.
        context.onDestroyed(this::end);
        // A cosmetic camera ticks in every presentation anyway.
        if (!actor.isCosmetic()) {
            context.presentations()
                    .register(
                            TickSpec.in(TickGroup.POST_PHYSICS)
                                    .memberOf("camera")
                                    .on(TickClock.REAL)
                                    .named("look"),
                            this::showLatestLook);
        }
    }

    @Override
    public void tick(TickContext tick) {
        float seconds = Math.min(tick.deltaSeconds(), MAX_SECONDS);
        captureCursor(input.mouseLooks());
        MirroredAxes.flipForView(actor.rotation(rotation), MirroredAxes.signs(actor, signs));
        tickedInFrame = tick.frame();
        if (input.mouseTurn(turn).add(input.steadyTurn(seconds, steadyTurn)).lengthSquared() > 0) {
            rotation.set(turnedRotation(view));
            actor.setRotation(MirroredAxes.flipForView(view, signs));
        }
        if (input.move(seconds, direction).lengthSquared() > 0) {
            float up = direction.y;
            direction.y = 0;
            actor.setPosition(
                    actor.position(position).add(direction.rotate(rotation)).add(0, up, 0));
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void end() {
        captureCursor(false);
    }

    /** The mouse's turn is shown in full and at once. The keys' turn is blended, like the position. */
    private void showLatestLook(TickContext tick) {
        if (tickedInFrame != control.frame() || !input.mouseLooks()) {
            return;
        }
        // Gameplay may have given it a drawn pose of its own, as for a shake.
        if (!presentation.lastFrameMatrix(actor, drawn).equals(actor.matrix(simulated), ROUNDING)) {
            return;
        }
        MirroredAxes.flipForView(actor.rotation(rotation), MirroredAxes.signs(actor, signs));
        // Turning levels the camera, but a roll that gameplay has added after the tick must still show.
        turn.zero();
        turnedRotation(roll).conjugate().mul(rotation);
        input.toTurn(presentation.unseenMouseMotion(turn)).fma(presentation.blend() - 1, steadyTurn);
        actor.setDrawnPose(
                actor.drawnMatrix(drawn).getTranslation(position),
                MirroredAxes.flipForView(turnedRotation(view).mul(roll), signs));
    }

    /** The yaw comes from the right-hand axis, which stays level even when the camera looks straight down. */
    private Quaternionf turnedRotation(Quaternionf dest) {
        rotation.transformPositiveX(direction);
        float yaw = (float) StrictMath.atan2(-direction.z, direction.x) - turn.x;
        rotation.transformPositiveZ(direction);
        float pitch = (float) StrictMath.atan2(-direction.y, StrictMath.hypot(direction.x, direction.z)) + turn.y;
        return Rotations.aboutY(yaw, dest)
                .mul(Rotations.aboutX(Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch)), tilt));
    }

    private void captureCursor(boolean hold) {
        if (window != null && hold != cursorCaptured) {
            window.setCursorCaptured(hold);
            cursorCaptured = hold;
        }
    }
}
