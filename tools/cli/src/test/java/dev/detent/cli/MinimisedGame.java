package dev.detent.cli;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
import dev.detent.render.Window;
import java.lang.reflect.Field;
import java.nio.file.Path;
import org.lwjgl.glfw.GLFW;

/** A game that minimises its own window, as its user might, and says how far it gets. Run in a JVM of its own. */
final class MinimisedGame {
    /** Enough to outlast a compositor that is starved of CPU for many seconds. */
    private static final int PATIENCE_IN_FRAMES = 10_000;

    private MinimisedGame() {}

    /** Takes a scene file and the renderers to try, each with "+vsync" or "-vsync". */
    public static void main(String[] words) throws ReflectiveOperationException {
        for (int i = 1; i < words.length; i++) {
            try (Engine engine = Engine.builder()
                    .scene(Path.of(words[0]))
                    .setting("render", "window", Data.of(true))
                    .setting("render", "backend", Data.of(words[i].replaceAll(".vsync", "")))
                    .setting("render", "vsync", Data.of(words[i].contains("+")))
                    .setting("render", "width", Data.of(64))
                    .setting("render", "height", Data.of(48))
                    .onWarning(System.err::println)
                    .build()) {
                play(engine, words[i]);
            }
        }
    }

    private static void play(Engine engine, String name) throws ReflectiveOperationException {
        Window window = engine.service(Window.class);
        // A new window counts as shown for its first ten frames, whatever the compositor does.
        int shown = 0;
        for (int frame = 0; frame < PATIENCE_IN_FRAMES && shown < 20; frame++) {
            shown += runAndIsShown(engine) ? 1 : 0;
        }
        GLFW.glfwIconifyWindow((long) field(field(window, "real"), "handle"));
        // The compositor takes its time, and a slow one may already have been taken for a hidden window.
        int hiddenInARow = 0;
        for (int frame = 0; frame < PATIENCE_IN_FRAMES && hiddenInARow < 20; frame++) {
            hiddenInARow = runAndIsShown(engine) ? 0 : hiddenInARow + 1;
        }
        int pictures = 0;
        while (pictures < 5 && engine.service(Rendering.class).capture().width() == 64) {
            pictures++;
        }
        System.out.println(name + ": shown " + shown + ", hidden " + hiddenInARow + ", pictures " + pictures);
    }

    private static boolean runAndIsShown(Engine engine) {
        engine.runFrames(1, 60);
        return engine.service(Window.class).width() > 0;
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
