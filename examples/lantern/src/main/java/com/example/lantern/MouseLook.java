package com.example.lantern;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import dev.detent.world.PlayerActions;
import dev.detent.world.Presentation;
import dev.detent.world.Rotations;
import dev.detent.world.World;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A presentation function that swings the camera round the hero to where the mouse has turned it by now. Without it,
 * a turn would wait for the next frame, and then for the camera's lag.
 */
final class MouseLook implements TickFunction {
    private final World world;
    private final Presentation presentation;
    private final PlayerActions player;
    private final Hero hero;
    private final Actor view;

    MouseLook(ComponentContext context, Hero hero, Actor view) {
        world = context.world();
        presentation = context.service(Presentation.class);
        player = context.service(GameService.class).player();
        this.hero = hero;
        this.view = view;
    }

    @Override
    public void tick(TickContext tick) {
        world.findActor("camera").ifPresent(this::swing);
    }

    private void swing(Actor camera) {
        float heading = hero.headingAt(presentation.blend()) + player.unseenMotion("look");
        Vector3f focus = view.drawnMatrix(new Matrix4f()).getTranslation(new Vector3f());
        Matrix4f pose = camera.drawnMatrix(new Matrix4f());
        Vector3f offset = pose.getTranslation(new Vector3f()).sub(focus);
        Quaternionf turn = Rotations.aboutY(heading - (float) StrictMath.atan2(offset.x, offset.z));
        camera.setDrawnPose(
                offset.rotate(turn).add(focus),
                pose.getNormalizedRotation(new Quaternionf()).premul(turn));
    }
}
