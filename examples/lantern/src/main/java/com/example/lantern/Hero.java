package com.example.lantern;

import dev.detent.physics.CharacterBody;
import dev.detent.plugin.Data;
import dev.detent.plugin.Range;
import dev.detent.render.Appearance;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.PlayerActions;
import dev.detent.world.Rotations;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Moves the player's character by the controls, and turns the child actor that the camera follows. */
public final class Hero implements Component, TickFunction {
    /** A jump still works this many seconds after leaving a ledge (coyote time), or before landing. */
    private static final float JUMP_GRACE_SECONDS = 0.12f;

    /** How quickly the walking velocity follows the controls, in 1/s. */
    private static final float RESPONSIVENESS = 14;

    private static final int ROOF_COLOR = 0xe0485a;

    private final ComponentContext context;
    private final GameService game;
    private final Settings settings;
    private final Vector3f walkVelocity = new Vector3f();
    private float heading;
    private float steadyTurn;
    private float sinceGround = JUMP_GRACE_SECONDS;
    private float sinceJumpKey = JUMP_GRACE_SECONDS;

    /** The speeds of a walk and of the start of a jump, in metres per second. */
    record Settings(
            @Range(min = 1, max = 20) float speed,
            @Range(min = 1, max = 20) float jump) {}

    Hero(ComponentContext context, Settings settings) {
        this.context = context;
        this.settings = settings;
        game = context.service(GameService.class);
    }

    @Override
    public void begin() {
        // These two run after physics, when everything has moved, so the tick order cannot change what they read.
        TickSpec afterPhysics = TickSpec.in(TickGroup.POST_PHYSICS);
        context.ticks().register(afterPhysics.named("throw"), new EmberThrower(context, child("view")));
        context.ticks()
                .register(
                        afterPhysics.named("gait"),
                        new WalkAnimation(
                                body(), walkVelocity, child("figure"), child("figure/left"), child("figure/right")));
        context.presentations()
                .register(
                        TickSpec.in(TickGroup.POST_UPDATE_WORK)
                                .afterSet("camera")
                                .named("look"),
                        new MouseLook(context, this, child("view")));
    }

    @Override
    public void tick(TickContext tick) {
        float seconds = tick.deltaSeconds();
        boolean playing = game.progress().isPlaying();
        PlayerActions player = game.player();
        CharacterBody body = body();

        child("figure/roof")
                .component(Appearance.class)
                .setColor(game.progress().pain() > 0.5f ? HudDisplay.PAPER : ROOF_COLOR);
        steadyTurn = player.motion("turn");
        heading += steadyTurn + player.motion("look");
        Quaternionf view = Rotations.aboutY(heading);
        child("view").setLocalRotation(view);
        Vector3f wanted = new Vector3f(player.axis("walkRight"), 0, -player.axis("walkAhead"));
        wanted.div(Math.max(1, wanted.length())).rotate(view).mul(playing ? settings.speed() : 0);
        body.setWalk(walkVelocity.lerp(wanted, Math.min(1, RESPONSIVENESS * seconds)));

        sinceGround = body.ground().isPresent() ? 0 : sinceGround + seconds;
        sinceJumpKey = player.wasPressed("jump") && playing ? 0 : sinceJumpKey + seconds;
        if (sinceGround < JUMP_GRACE_SECONDS && sinceJumpKey < JUMP_GRACE_SECONDS) {
            body.jump(settings.jump());
            sinceGround = JUMP_GRACE_SECONDS;
            sinceJumpKey = JUMP_GRACE_SECONDS;
        }
    }

    @Override
    public Data save() {
        return Data.of(heading);
    }

    @Override
    public void restore(Data state) {
        heading = state.asFloat();
    }

    /** The heading at a point between two frames. The mouse's turn counts in full, and that of the keys is blended. */
    float headingAt(float blend) {
        return heading - (1 - blend) * steadyTurn;
    }

    private CharacterBody body() {
        return context.actor().component(CharacterBody.class);
    }

    private Actor child(String name) {
        return context.world().actor(context.actor().name() + "/" + name);
    }
}
