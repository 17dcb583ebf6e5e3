package dev.detent.cli.link.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFileCollectorTest {
    @Test
    void theModelsThatOverridesNameAreCollected(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(folder.resolve("a.json"), """
                { "templates": {
                    "base": { "components": [ { "type": "body" }, { "type": "mesh" }, { "type": "mesh" },
                      { "type": "ship", "name": "boat" } ] },
                    "rock": { "template": "base", "overrides": { "extra": { "type": "body" } } },
                    "loop": { "template": "loop", "overrides": { "body": { "hull": "steel" } } } },
                  "actors": [ { "template": "rock", "overrides": {
                    "body": { "hull": "rock.gltf" }, "extra": { "mesh": "land.gltf" }, "boat": { "hull": "steel" },
                    "mesh": null, "mesh#2": { "file": "leg.gltf" } } } ] }
                """);
        for (String name : List.of("rock.gltf", "land.gltf", "leg.gltf")) {
            Files.writeString(folder.resolve(name), "{}");
        }
        Set<Path> files = new HashSet<>();
        SceneFileCollector collector = new SceneFileCollector(files);

        collector.addScene(Data.of("a.json").at(Location.of(scene)));

        assertThat(files)
                .map(file -> file.getFileName().toString())
                .containsOnly("a.json", "rock.gltf", "land.gltf", "leg.gltf");
        assertThat(collector.plugins().needsLoader(false)).isTrue();
    }
}
