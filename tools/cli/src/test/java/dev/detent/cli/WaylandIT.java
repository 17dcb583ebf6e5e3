package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Windows under a headless Weston of the test's own. */
@EnabledOnOs(OS.LINUX)
class WaylandIT {
    private static final String SOCKET = "wayland-test";
    private static final List<String> WINDOWS =
            List.of("opengl+vsync", "opengl-vsync", "vulkan+vsync", "vulkan-vsync", "software+vsync");

    @TempDir
    Path folder;

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES) // Longer than the wait for the game, whose failure shows its output.
    void aMinimisedWindowIsNoticedAndTheGameGoesOnAndCanTakePictures() throws Exception {
        assumeTrue(Desktop.isOnPath("weston"), "Wayland is tested under Weston; apt install weston.");
        Process weston = start(
                "weston",
                List.of(
                        "weston",
                        "--backend=headless-backend.so",
                        "--socket=" + SOCKET,
                        "--no-config",
                        "--idle-time=0"));
        try {
            while (!Files.exists(folder.resolve(SOCKET))) {
                assertThat(weston.waitFor(10, TimeUnit.MILLISECONDS))
                        .as(output("weston"))
                        .isFalse();
            }
            String output = play();

            assumeTrue(!output.contains("apt install"), output);
            assertThat(output.lines())
                    .containsSubsequence(WINDOWS.stream()
                            .map(window -> window + ": shown 20, hidden 20, pictures 5")
                            .toList())
                    .noneMatch(line -> line.startsWith("render: "));
        } finally {
            weston.destroy();
            weston.waitFor();
        }
    }

    private String play() throws IOException, InterruptedException {
        Path scene = Files.writeString(folder.resolve("scene.json"), "{ \"format\": 1, \"actors\": [] }");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                MinimisedGame.class.getName(),
                scene.toString()));
        command.addAll(WINDOWS);
        Process game = start("game", command);
        try {
            boolean ended = game.waitFor(2, TimeUnit.MINUTES);
            assertThat(ended).as("the game ends, after %s", output("game")).isTrue();
            return output("game");
        } finally {
            game.destroyForcibly();
        }
    }

    private Process start(String name, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "XDG_SESSION_TYPE"));
        builder.environment().putAll(Map.of("XDG_RUNTIME_DIR", folder.toString(), "WAYLAND_DISPLAY", SOCKET));
        return builder.start();
    }

    private String output(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"));
    }
}
