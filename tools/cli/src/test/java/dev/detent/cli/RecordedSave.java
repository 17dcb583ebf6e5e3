package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * A recording of a game with random input, and a save from a random frame of it, both made in this JVM. A replay
 * compares the digest of every frame, so one that starts from the save shows that a load goes on as the unbroken run.
 */
record RecordedSave(List<Path> game, Path recording, Path save, int savedFrame) {
    private static final int FRAMES = 100;

    /** The game is a scene, and perhaps a plugin's jar. */
    static RecordedSave of(List<Path> game, String backend, Path folder) {
        BackendPlatforms.assumeSupported(backend);
        int savedFrame = 10 + new Random((game.get(0).getFileName() + backend).hashCode()).nextInt(FRAMES - 40);
        RecordedSave run =
                new RecordedSave(game, folder.resolve(backend + ".rec"), folder.resolve(backend + ".save"), savedFrame);
        run.here("--physics=" + backend, "--random-input=5", "--frames=" + FRAMES, "--record=" + run.recording);
        run.here("--replay=" + run.recording, "--frames=" + savedFrame, "--save=" + run.save);
        return run;
    }

    static RecordedSave ofLantern(String backend, Path folder) {
        return of(List.of(Lantern.SCENE, Lantern.JAR), backend, folder);
    }

    /** The words of a command that replays it all, given how its machine writes a path. */
    List<String> replay(Function<Path, String> path) {
        List<String> words = new ArrayList<>(List.of("run"));
        words.addAll(gameWords(path));
        words.addAll(List.of("--replay", path.apply(recording)));
        return words;
    }

    /** Likewise for the frames after the save. */
    List<String> replayFromSave(Function<Path, String> path) {
        List<String> words = replay(path);
        words.addAll(List.of("--load", path.apply(save)));
        return words;
    }

    /** Checks that a replay has compared every frame, with no warning. */
    void assertReplayed(Outcome replay) {
        assertReplayed(replay, FRAMES);
    }

    /** Likewise for the frames after the save. */
    void assertReplayedFromSave(Outcome replay) {
        assertReplayed(replay, FRAMES - savedFrame);
    }

    private static void assertReplayed(Outcome replay, int frames) {
        assertThat(replay.success()).contains(" " + frames + " of " + FRAMES + " frames");
        assertThat(replay.err()).isEmpty();
    }

    private void here(String... flags) {
        List<String> words = gameWords(Path::toString);
        words.addAll(List.of(flags));
        Outcome.runHere(words.toArray(String[]::new)).success();
    }

    private List<String> gameWords(Function<Path, String> path) {
        List<String> words = new ArrayList<>(List.of(path.apply(game.get(0))));
        game.stream().skip(1).forEach(jar -> words.addAll(List.of("--plugins", path.apply(jar))));
        return words;
    }
}
