package dev.detent.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An image that the checkout's script has linked, and that runs with no Java and no locale in its environment. */
record LinkedImage(Path home, String summary) {
    static LinkedImage link(Path home, String... flags) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("link", "--output", home.toString()));
        words.addAll(List.of(flags));
        return new LinkedImage(
                home,
                Outcome.detent(Files.createDirectories(home.getParent()), words.toArray(String[]::new))
                        .success());
    }

    /** Runs a command of the image, or a link to one, in a folder. */
    Outcome run(Path folder, String jvmOptions, String command, String... words)
            throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(
                "env",
                "-i",
                "PATH=" + home.resolve("nothing"),
                "DETENT_JAVA_OPTS=-XX:TieredStopAtLevel=1 " + jvmOptions,
                home.resolve("bin").resolve(command).toString()));
        line.addAll(List.of(words));
        return Outcome.of(folder, line);
    }

    List<String> modules() throws IOException {
        String release = Files.readString(home.resolve("release"));
        return List.of(release.replaceFirst("(?s).*MODULES=\"(.*?)\".*", "$1").split(" "));
    }
}
