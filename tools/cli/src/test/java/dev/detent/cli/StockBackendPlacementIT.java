package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stock physics backend works where the qualified export of {@code dev.detent.physics.touch} does not reach it. */
class StockBackendPlacementIT {
    private static final Path TARGET = ROOT.resolve("tools/cli/target");

    @TempDir
    Path folder;

    private String ode;
    private String otherModules;

    @BeforeEach
    void takeOdeOffTheModulePath() throws IOException {
        String sdk = TARGET.resolve("detent-cli.jar")
                + File.pathSeparator
                + Files.readString(TARGET.resolve("module-path.txt"));
        Map<Boolean, List<String>> jars = Stream.of(sdk.split(File.pathSeparator))
                .collect(partitioningBy(jar -> jar.contains("detent-plugin-physics-ode")));
        ode = jars.get(true).get(0);
        otherModules = String.join(File.pathSeparator, jars.get(false));
        Files.writeString(folder.resolve("ball.json"), """
                { "format": 1, "physics": { "backend": "ode" },
                  "actors": [{ "name": "ball", "components": [{ "type": "body", "sphere": 1 }] }] }
                """);
    }

    @Test
    void asAnOutsidePlugin() throws Exception {
        assertThat(java("-m", "dev.detent.cli/dev.detent.cli.Main", "run", "ball.json", "--frames=2", "--plugins", ode))
                .containsPattern("physics +ode");
    }

    @Test
    void onTheClassPathOfAnEngine() throws Exception {
        assertThat(java("-cp", ode, "-m", "dev.detent.cli/dev.detent.cli.Main", "run", "ball.json", "--frames=2"))
                .containsPattern("physics +ode");
    }

    @Test
    void onTheClassPathWithoutAnEngine() throws Exception {
        Path source = Files.writeString(folder.resolve("Direct.java"), """
                import dev.detent.physics.*;

                class Direct {
                    public static void main(String[] words) {
                        for (PhysicsBackend backend : java.util.ServiceLoader.load(PhysicsBackend.class)) {
                            if (backend.id().equals("ode")) {
                                backend.open(SimulationSettings.defaults()).close();
                                System.out.println("opened");
                            }
                        }
                    }
                }
                """);

        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-cp", otherModules, source.toString()))
                .isZero();

        assertThat(java("-cp", ode + File.pathSeparator + folder, "--add-modules", "dev.detent.physics", "Direct"))
                .contains("opened");
    }

    private String java(String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + ROOT.resolve("tools/cli/src/main/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-p",
                otherModules));
        command.addAll(List.of(words));
        Outcome outcome = Outcome.of(folder, command);
        assertThat(outcome.code()).as(outcome.err()).isZero();
        return outcome.out();
    }
}
