package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.OVERLAY;
import static dev.detent.testkit.render.PictureAssert.grey;
import static dev.detent.testkit.render.RenderFixture.SIZE;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.engine.Engine;
import dev.detent.world.DebugDraw;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Checks debug lines and text, in front of a black or a white wall. */
final class OverlayCases {
    private OverlayCases() {}

    static void addTo(RenderCaseList cases) {
        cases.needing(OVERLAY).add("a line is one pixel wide, and no mesh hides it", fixture -> {
            render(fixture, 0, draw -> draw.line(new Vector3f(-60, 41, -95), new Vector3f(20, 41, -95), 0x00ff80))
                    .hasColor(40, 29, 0x00ff80, 1)
                    .hasGreenSum(0, 0, SIZE, SIZE, 40, 2)
                    .hasGreenSum(20, 29, 60, 30, 40, 2);
        });
        cases.needing(OVERLAY).add("a line that passes behind the camera is cut", fixture -> {
            render(fixture, 0, draw -> draw.line(new Vector3f(0.05f, -1, 0), new Vector3f(-0.05f, -1, 10), 0x00ff00))
                    .hasGreenSum(50, 60, 51, SIZE, 40, 2)
                    .hasGreenSum(0, 0, SIZE, 59, 0, 0);
        });
        // An L is a stem of seven dots and a foot of five, one dot inside its cell.
        cases.needing(OVERLAY).add("text is upright on a dark strip, over the lines", fixture -> {
            PictureAssert picture = render(fixture, 0xffffff, draw -> {
                draw.text(10, 20, "L", 0xff8000);
                draw.line(new Vector3f(-5, 2.25f, 0), new Vector3f(5, 2.25f, 0), 0x0000ff);
            });
            picture.hasColor(11, 21, 0xff8000).hasColor(11, 27, 0xff8000).hasColor(15, 27, 0xff8000);
            picture.hasColor(15, 21, grey(0.2), 1).hasColor(10, 29, grey(0.2), 1);
            picture.hasColor(9, 21, 0xffffff)
                    .hasColor(16, 21, 0xffffff)
                    .hasColor(11, 19, 0xffffff)
                    .hasColor(11, 30, 0xffffff);
        });
        cases.needing(OVERLAY).add("what was drawn is gone in the next frame", fixture -> {
            try (Engine engine = start(fixture, 0)) {
                engine.service(DebugDraw.class).text(0, 0, "L", 0xffffff);
                engine.service(DebugDraw.class).box(new Matrix4f(), 0xffffff);
                PictureAssert.capture(engine).hasColor(1, 1, 0xffffff);
                engine.runFrames(1, 60);
                PictureAssert.capture(engine).hasGreenSum(0, 0, SIZE, SIZE, 0, 0);
            }
        });
    }

    private static PictureAssert render(RenderFixture fixture, int wall, Consumer<DebugDraw> drawing) {
        try (Engine engine = start(fixture, wall)) {
            drawing.accept(engine.service(DebugDraw.class));
            return PictureAssert.capture(engine);
        }
    }

    private static Engine start(RenderFixture fixture, int wall) {
        return fixture.start(FRONT_CAMERA, at(0, 0, 1, unlitBox(30, 30, wall)));
    }
}
