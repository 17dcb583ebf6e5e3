package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ModelCommandTest {
    @Test
    void itListsTheClipsAndTheTreeOfNodes() {
        Outcome listed = Outcome.here(
                "model",
                Outcome.ROOT
                        .resolve("tools/cli/test-formats/1/models/puppet.gltf")
                        .toString());

        assertThat(listed.out()).isEqualTo("""
                Clips: 2
                   0    1.000 s  "walk"
                   1    1.000 s  "run"
                Nodes: 3
                  "hips"
                    "arm"
                      "hand"
                """);
    }

    @Test
    void aMissingFileIsBadInput() {
        Outcome listed = Outcome.here("model", "none.glb");

        assertThat(listed.code()).isEqualTo(2);
        assertThat(listed.err()).contains("none.glb: no such file");
    }
}
