package dev.detent.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example goes on from a save, in a new process, with the digests of the unbroken run. */
class SavedExamplesIT {
    @TempDir
    Path folder;

    static Stream<Arguments> examples() throws IOException {
        List<List<Path>> games = new ArrayList<>(List.of(List.of(Lantern.SCENE, Lantern.JAR)));
        try (Stream<Path> files = Files.list(Outcome.ROOT.resolve("examples"))) {
            files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .forEach(scene -> games.add(List.of(scene)));
        }
        return games.stream().flatMap(game -> Stream.of("jolt", "ode").map(backend -> Arguments.of(game, backend)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aLoadInANewProcessGoesOnAsTheUnbrokenRun(List<Path> game, String backend) throws Exception {
        RecordedSave run = RecordedSave.of(game, backend, folder);

        Outcome loaded =
                Outcome.detent(folder, run.replayFromSave(Path::toString).toArray(String[]::new));

        run.assertReplayedFromSave(loaded);
    }
}
