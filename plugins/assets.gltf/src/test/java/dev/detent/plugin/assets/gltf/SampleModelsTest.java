package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.Bounds;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SampleModelsTest {
    @Test
    void everySampleHasItsExpectedTrianglesAndBounds() throws IOException {
        Path samples = Path.of(System.getProperty("detent.root"), "..", "shared", "gltf");
        assumeTrue(Files.isDirectory(samples), "the sample models are not in ../shared/gltf");
        List<String> rows = Files.readAllLines(samples.resolve("expected.tsv"));

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t");
            Model model = new Request(samples.resolve(cells[0])).load();
            assertThat(model.triangleCount()).isEqualTo(Long.parseLong(cells[1]));
            Bounds bounds = model.bounds();
            for (int axis = 0; axis < 3; axis++) {
                assertThat(bounds.min().get(axis)).isCloseTo(Float.parseFloat(cells[2 + axis]), within(1e-4f));
                assertThat(bounds.max().get(axis)).isCloseTo(Float.parseFloat(cells[5 + axis]), within(1e-4f));
            }
        });
    }
}
