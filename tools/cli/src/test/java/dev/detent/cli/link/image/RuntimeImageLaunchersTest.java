package dev.detent.cli.link.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.cli.link.Plans;
import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files for platforms that the tests cannot run. */
class RuntimeImageLaunchersTest {
    @TempDir
    Path folder;

    private Path imageFor(String system) throws IOException {
        Files.writeString(folder.resolve("a.json"), "{}");
        InstalledJdk jdk = Plans.jdk(
                folder.resolve("jdk"), system, "x86_64", InstalledJdk.running().feature());
        Files.createFile(Files.createDirectory(jdk.home().resolve("bin"))
                .resolve(jdk.command("jlink").getFileName()));
        LinkPlan plan = Plans.of(folder, "\"with\": [\"opengl\"], \"scene\": \"a.json\"", jdk);
        RuntimeImageLaunchers.write(plan, folder.resolve("image"));
        return folder.resolve("image");
    }

    @Test
    void windowsGetsBatchFiles() throws IOException {
        Path image = imageFor("Windows");

        assertThat(image.resolve("bin").toFile().list()).containsOnly("arena.cmd", "detent.cmd");
        assertThat(Files.readString(image.resolve("bin/arena.cmd")))
                .contains("\r\n", "-Ddetent.command=arena %DETENT_JAVA_OPTS%")
                .doesNotContain("{{");
        assertThat(image.resolve("conf/jvm.options")).content().doesNotContain("FirstThread");
    }

    @Test
    void macOsStartsOnTheFirstThreadInALocaleThatItHas() throws IOException {
        Path image = imageFor("Darwin");

        assertThat(image.resolve("conf/jvm.options")).content().contains("\n-XstartOnFirstThread\n");
        assertThat(image.resolve("bin/arena")).isExecutable().content().contains("LC_ALL=en_US.UTF-8");
    }
}
