package dev.detent.tick.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickSpec;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Someone else's game, in a JVM that has nothing but the two tick modules and {@code java.base}. */
class StandaloneIT {
    private static final String GAME = """
            package game;

            import dev.detent.tick.TickGroup;
            import dev.detent.tick.TickSpec;
            import dev.detent.tick.scheduler.TickScheduler;

            public class Main {
                public static void main(String[] arguments) {
                    TickScheduler scheduler = TickScheduler.builder().workers(1).build();
                    for (int i = 0; i < 100; i++) {
                        scheduler.register(TickSpec.in(TickGroup.PRE_PHYSICS).anyThread(), tick -> {});
                    }
                    scheduler.tick(1);
                    scheduler.register(TickSpec.in(TickGroup.POST_PHYSICS), tick -> {});
                    scheduler.tick(1);
                    // It is never closed: its workers must not keep the JVM alive.
                    System.out.print(scheduler.tickCount());
                }
            }
            """;

    @ParameterizedTest
    @CsvSource({"--module-path, --module=game/game.Main, game", "--class-path, game.Main, java.base"})
    void theSchedulerRunsAlone(String pathOption, String main, String modules, @TempDir Path folder) throws Exception {
        String sdk = locationOf(TickSpec.class) + File.pathSeparator + locationOf(TickScheduler.class);
        Path source = Files.writeString(folder.resolve("Main.java"), GAME);
        Path descriptor = Files.writeString(
                folder.resolve("module-info.java"), "module game { requires dev.detent.tick.scheduler; }");
        String classes = folder.resolve("classes").toString();
        String[] compilation = {"-p", sdk, "-d", classes, source.toString(), descriptor.toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, compilation))
                .isZero();

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(
                        java, "--limit-modules", modules, pathOption, classes + File.pathSeparator + sdk, main)
                .start();

        assertThat(game.getInputStream()).hasContent("201");
        assertThat(game.waitFor()).isZero();
    }

    private static Path locationOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
