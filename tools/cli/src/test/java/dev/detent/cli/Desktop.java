package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** An X server of the test's own, whose screen can be read and whose user can be played. */
final class Desktop implements AutoCloseable {
    private static final int XWD_BYTES_PER_LINE = 48;
    private static final int XWD_COLOURS = 76;
    private static final int XWD_COLOUR_SIZE = 12;

    private final Process server;
    private final String display;
    private final ByteBuffer screen;

    Desktop(Path folder) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "640x480x24",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-nocursor",
                        "-fbdir",
                        folder.toString())
                .redirectError(folder.resolve("xvfb.log").toFile())
                .start();
        BufferedReader announcement = server.inputReader();
        String number = announcement.readLine();
        assertThat(number).as(Files.readString(folder.resolve("xvfb.log"))).isNotNull();
        display = ":" + number;
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        }
    }

    static boolean isInstalled() {
        return isOnPath("Xvfb") && isOnPath("xdotool");
    }

    static boolean isOnPath(String tool) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
    }

    /** The variables that send a program's windows here. */
    Map<String, String> environment() {
        return Map.of("DISPLAY", display, "WAYLAND_DISPLAY", "");
    }

    int rgb(int x, int y) {
        int at = screen.getInt(0)
                + screen.getInt(XWD_COLOURS) * XWD_COLOUR_SIZE
                + y * screen.getInt(XWD_BYTES_PER_LINE)
                + 4 * x;
        return Integer.reverseBytes(screen.getInt(at)) & 0xFFFFFF;
    }

    String xdotool(String words) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(("xdotool " + words).split(" ")).redirectErrorStream(true);
        builder.environment().putAll(environment());
        Process tool = builder.start();
        String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(tool.waitFor()).as("xdotool %s: %s", words, output).isZero();
        return output;
    }

    @Override
    public void close() throws InterruptedException {
        server.destroy();
        server.waitFor();
    }
}
