package dev.detent.plugin.render.opengl;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Starts engines that draw small pictures of scenes written with single quotes. */
final class GlTestScenes {
    static final int SIZE = 100;
    static final int BACKGROUND = 0x203040;

    private GlTestScenes() {}

    static Engine start(String backend, Path folder, String... actors) {
        if (backend.equals("opengl")) {
            Optional<String> missing = new OpenGlBackend().whyUnavailable();
            assumeTrue(missing.isEmpty(), missing::get);
        }
        String named = IntStream.range(0, actors.length)
                .mapToObj(i -> "{'name': 'a" + i + "', " + actors[i] + "}")
                .collect(Collectors.joining(","));
        String scene = "{'format': 1, 'background': '#203040', 'actors': [" + named + "]}";
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), folder.resolve("scene.json"))
                .setting("render", "backend", Data.of(backend))
                .setting("render", "width", Data.of(SIZE))
                .setting("render", "height", Data.of(SIZE))
                .workers(0)
                .build();
    }

    static Picture draw(String backend, Path folder, String... actors) {
        try (Engine engine = start(backend, folder, actors)) {
            return engine.service(Rendering.class).capture();
        }
    }

    static String at(double x, double y, double z, String component) {
        return "'position': [" + x + ", " + y + ", " + z + "], 'components': [{" + component + "}]";
    }

    static int rgb(Picture picture, int x, int y) {
        return picture.argb(x, y) & 0xffffff;
    }
}
