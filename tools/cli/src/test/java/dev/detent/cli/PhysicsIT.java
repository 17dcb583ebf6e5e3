package dev.detent.cli;

import static dev.detent.cli.Outcome.detent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Physics from the built jars, on the module path. */
class PhysicsIT {
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "floor", "position": [0, -0.5, 0],
                "components": [{ "type": "body", "motion": "static", "box": [60, 1, 60] }] },
              { "name": "box", "position": [0, 0.5, 0], "repeat": { "count": [2, 3, 2], "step": [1.05, 1, 1.05] },
                "components": [{ "type": "body", "box": [1, 1, 1] }] },
              { "name": "ball", "position": [-8, 2, 0.4], "components": [
                { "type": "body", "sphere": 1, "mass": 50, "velocity": [25, 0, 0], "ccd": true }] } ] }
            """;

    @Test
    void aSceneRunsSilentlyAndEndsInOneStateAtEveryWorkerCount(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("pile.json"), SCENE);
        Set<String> states = new HashSet<>();
        for (String workers : List.of("0", "3")) {
            Outcome outcome = detent(
                    folder,
                    "run",
                    "pile.json",
                    "--physics",
                    "ode",
                    "--frames",
                    "60",
                    "--workers",
                    workers,
                    "--state",
                    "state.json");

            assertThat(outcome.success()).containsPattern("physics +ode");
            assertThat(outcome.err()).isEmpty();
            states.add(Files.readString(folder.resolve("state.json")));
        }
        assertThat(states).hasSize(1);
    }

    @Test
    void aFolderThatCannotHoldPhysxIsAnErrorAndNoChangeOfBackend(@TempDir Path folder) throws Exception {
        assumeTrue(
                OS.MAC.isCurrentOs() || System.getProperty("os.arch").equals("amd64"),
                "PhysX has no build for this system");
        Files.writeString(folder.resolve("pile.json"), SCENE);

        // A file in place of the folder for the native library.
        Outcome outcome = Outcome.detentWith(
                "-Dphysxjni.nativeLibLocation=pile.json", folder, "run", "pile.json", "--frames", "1");

        assertThat(outcome.code()).isNotZero();
        assertThat(outcome.err()).contains("cannot be unpacked into or loaded from pile.json", "--physics ode");
    }

    @Test
    void wherePhysxHasNoBuildAWarningSaysSoAndOdeTakesOverWithCollidersFromAModel(@TempDir Path folder)
            throws Exception {
        float[] corners = {-9, 2, -9, 0, 2, 9, 9, 2, -9};
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * corners.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(corners);
        Files.write(folder.resolve("deck.bin"), bytes.array());
        Files.writeString(folder.resolve("deck.gltf"), """
                { "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }],
                  "nodes": [{ "mesh": 0, "translation": [0, 1, 0] }],
                  "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
                  "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                                  "min": [-9, 2, -9], "max": [9, 2, 9] }],
                  "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
                  "buffers": [{ "uri": "deck.bin", "byteLength": 36 }] }
                """);
        Files.writeString(folder.resolve("deck.json"), """
                { "format": 1, "actors": [
                  { "name": "deck", "components": [{ "type": "body", "mesh": "deck.gltf" }] },
                  { "name": "ball", "position": [0, 5, 0], "components": [{ "type": "body", "sphere": 0.5 }] } ] }
                """);

        Outcome outcome = Outcome.detentWith(
                "-Dos.name=Plan9", folder, "run", "deck.json", "--frames", "90", "--state", "state.json");

        assertThat(outcome.success()).containsPattern("physics +ode");
        assertThat(outcome.err()).startsWith("warning: physics: backend \"physx\" is unavailable, so \"ode\" is used");
        assertThat(Files.readString(folder.resolve("state.json")))
                .containsPattern("\"position\": \\[[^,]+, 3\\.(49|50)");
    }
}
