package dev.detent.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sample game, as the checkout has built it. */
final class Lantern {
    static final Path SCENE = Outcome.ROOT.resolve("examples/lantern/scene.json");
    static final Path JAR = Outcome.ROOT.resolve("examples/lantern/target/lantern.jar");

    private Lantern() {}

    /** Replays a recording of it headless, in this JVM. */
    static Outcome replay(Path recording, String... flags) {
        List<String> words = new ArrayList<>(List.of(SCENE.toString(), "--plugins=" + JAR, "--replay=" + recording));
        words.addAll(List.of(flags));
        return Outcome.runHere(words.toArray(String[]::new));
    }
}
