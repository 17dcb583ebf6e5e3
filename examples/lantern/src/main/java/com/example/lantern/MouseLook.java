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

    // Scratch space, since it runs for every picture.
    private final Matrix4f pose = new Matrix4f();
    private final Vector3f focus = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();

    MouseLook(ComponentContext context, Hero hero, Actor view) {
        world = context.world();
        presentation = context.service(Presentation.class);
        player = context.service(GameService.class).player();
        this.hero = hero;
        this.view = view;
    }

    @Override
    public void tick(TickContext tick) {
        Actor camera = world.findActor("camera").orElse(null);
        if (camera != null) {
            swing(camera);
        }
    }

    private void swing(Actor camera) {
        float heading = hero.headingAt(presentation.blend()) + player.unseenMotion("look");
        view.drawnMatrix(pose).getTranslation(focus);
        camera.drawnMatrix(pose).getTranslation(offset).sub(focus);
        Rotations.aboutY(heading - (float) StrictMath.atan2(offset.x, offset.z), turn);
        camera.setDrawnPose(
                offset.rotate(turn).add(focus),
                pose.getNormalizedRotation(rotation).premul(turn));
    }
}
