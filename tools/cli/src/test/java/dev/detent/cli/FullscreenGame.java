package dev.detent.cli;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import dev.detent.render.Window;
import java.nio.file.Path;

/** A game that enters and leaves full-screen mode, and prints its pictures' sizes. Run in a JVM of its own. */
final class FullscreenGame {
    private static final int PATIENCE_IN_FRAMES = 1000;

    private FullscreenGame() {}

    /** Takes a scene file and the renderers to try. */
    public static void main(String[] words) {
        for (int i = 1; i < words.length; i++) {
            try (Engine engine = Engine.builder()
                    .scene(Path.of(words[0]))
                    .setting("render", "window", Data.of(true))
                    .setting("render", "backend", Data.of(words[i]))
                    .setting("render", "width", Data.of(64))
                    .setting("render", "height", Data.of(48))
                    .build()) {
                engine.runFrames(1, 60);
                System.out.println(words[i] + ": " + toggle(engine) + ", " + toggle(engine));
            }
        }
    }

    private static String toggle(Engine engine) {
        Window window = engine.service(Window.class);
        int before = window.width();
        window.setFullscreen(!window.isFullscreen());
        for (int frame = 0; frame < PATIENCE_IN_FRAMES && window.width() == before; frame++) {
            engine.runFrames(1, 60);
        }
        Picture picture = engine.service(Rendering.class).capture();
        return picture.width() + "x" + picture.height();
    }
}
