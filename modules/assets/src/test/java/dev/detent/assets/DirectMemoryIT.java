package dev.detent.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DirectMemoryIT {
    /** The JVM allows as much direct memory as heap, and at that limit it cannot always ask for a collection. */
    @Test
    void droppedMeshesAndImagesGiveTheirMemoryBack() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:+DisableExplicitGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        AllocateAndDrop.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines().toList()).contains("made 150 MB");
        assertThat(process.waitFor()).isZero();
    }

    static final class AllocateAndDrop {
        public static void main(String[] arguments) {
            ByteBuffer pixels = ByteBuffer.allocate(1_000_000);
            float[] vectors = new float[125_001];
            long bytes = 0;
            for (int round = 0; round < 100; round++) {
                Mesh mesh = Mesh.builder(vectors).normals(vectors).indices().build();
                bytes += 4L * mesh.positions().remaining();
                bytes += Image.ofRgba(500, 500, pixels).rgba().remaining();
            }
            System.out.println("made " + bytes / 1_000_000 + " MB");
        }
    }
}
