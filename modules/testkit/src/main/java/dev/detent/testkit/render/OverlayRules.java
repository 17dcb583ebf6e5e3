package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.OVERLAY;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.unlitBox;
import static dev.detent.testkit.render.Studio.SIZE;

import dev.detent.engine.Engine;
import dev.detent.world.DebugDraw;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Debug lines and text, in front of a black or a white wall. */
final class OverlayRules {
    private OverlayRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("a line is one pixel wide, and no mesh hides it", OverlayRules::line, OVERLAY),
                Rule.of("a line that passes behind the camera is cut", OverlayRules::cut, OVERLAY),
                Rule.of("text is upright on a dark strip, over the lines", OverlayRules::text, OVERLAY),
                Rule.of("what was drawn is gone in the next frame", OverlayRules::oneFrame, OVERLAY));
    }

    private static void line(Studio studio) {
        shoot(studio, 0, draw -> draw.line(new Vector3f(-60, 41, -95), new Vector3f(20, 41, -95), 0x00ff80))
                .shows(40, 29, 0x00ff80, 1)
                .sumsTo(0, 0, SIZE, SIZE, 40, 2)
                .sumsTo(20, 29, 60, 30, 40, 2);
    }

    private static void cut(Studio studio) {
        shoot(studio, 0, draw -> draw.line(new Vector3f(0.05f, -1, 0), new Vector3f(-0.05f, -1, 10), 0x00ff00))
                .sumsTo(50, 60, 51, SIZE, 40, 2)
                .sumsTo(0, 0, SIZE, 59, 0, 0);
    }

    /** An L is a stem of seven dots and a foot of five, one dot inside its cell. */
    private static void text(Studio studio) {
        Shot shot = shoot(studio, 0xffffff, draw -> {
            draw.text(10, 20, "L", 0xff8000);
            draw.line(new Vector3f(-5, 2.25f, 0), new Vector3f(5, 2.25f, 0), 0x0000ff);
        });
        shot.shows(11, 21, 0xff8000).shows(11, 27, 0xff8000).shows(15, 27, 0xff8000);
        shot.shows(15, 21, Shot.grey(0.2), 1).shows(10, 29, Shot.grey(0.2), 1);
        shot.shows(9, 21, 0xffffff)
                .shows(16, 21, 0xffffff)
                .shows(11, 19, 0xffffff)
                .shows(11, 30, 0xffffff);
    }

    private static void oneFrame(Studio studio) {
        try (Engine engine = start(studio, 0)) {
            engine.service(DebugDraw.class).text(0, 0, "L", 0xffffff);
            engine.service(DebugDraw.class).box(new Matrix4f(), 0xffffff);
            Shot.of(engine).shows(1, 1, 0xffffff);
            engine.runFrames(1, 60);
            Shot.of(engine).sumsTo(0, 0, SIZE, SIZE, 0, 0);
        }
    }

    private static Shot shoot(Studio studio, int wall, Consumer<DebugDraw> drawing) {
        try (Engine engine = start(studio, wall)) {
            drawing.accept(engine.service(DebugDraw.class));
            return Shot.of(engine);
        }
    }

    private static Engine start(Studio studio, int wall) {
        return studio.scene(List.of(FRONT, at(0, 0, 1, unlitBox(30, 30, wall)))).build();
    }
}
