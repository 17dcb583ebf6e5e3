package com.example.saves;

import dev.detent.engine.Engine;
import dev.detent.fixture.Javac;
import dev.detent.plugin.Plugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles and runs builds of a plugin whose entry point is {@code acme.Game}. */
final class Builds {
    private Builds() {}

    static Engine engine(Path plugin, String scene, String name) {
        return builder(plugin, scene, name).build();
    }

    static Engine.Builder builder(Path plugin, String scene, String name) {
        return Engine.builder().workers(0).pluginPath(plugin).sceneText(scene.replace('\'', '"'), Path.of(name));
    }

    static Path build(Path folder, String source) throws IOException {
        Path root = Files.createTempDirectory(folder, "build");
        Path classes = root.resolve("classes");
        Files.createDirectories(classes.resolve("META-INF/detent"));
        Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(classes.resolve("META-INF/detent/plugin.properties"), "id=acme");
        Files.writeString(classes.resolve("META-INF/services/" + Plugin.class.getName()), "acme.Game");
        String imports = Stream.of(
                        "dev.detent.plugin", "dev.detent.tick", "dev.detent.world", "java.util", "java.util.function")
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        Path file = Files.writeString(root.resolve("Game.java"), "package acme;" + imports + source);
        Javac.compile(classes, "-cp", System.getProperty("java.class.path"), file);
        return classes;
    }
}
