package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** An engine in a JVM that has only the module java.base. */
class MinimalRuntimeIT {
    @Test
    void aRuntimeWithoutJmxJfrOrLoggingStillCounts() throws IOException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--limit-modules=java.base",
                        "--class-path=" + System.getProperty("java.class.path"),
                        OneFrameMain.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("p: heard", "bean false, frames 1");
    }

    static final class OneFrameMain {
        public static void main(String[] args) {
            try (Engine engine = Engine.builder()
                    .workers(0)
                    .plugin("p", context -> context.warn("heard"))
                    .build()) {
                engine.runFrame(1);
                System.out.println("bean " + engine.registerMBean() + ", frames "
                        + engine.statistics().frames());
            }
        }
    }
}
