package dev.detent.packager.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.distribution.TargetPlatform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenRepositoryTest {
    private static final Path ROOT = Path.of(System.getProperty("detent.root"));

    @Test
    void aSnapshotsVersionFollowsItsBytesSoThatNoCacheCanServeAnOldBuild(@TempDir Path folder) throws IOException {
        MavenReactor reactor = reactor(folder, "0.1.0-SNAPSHOT");
        MavenRepository documented = repository(reactor, 1);
        documented.addJavadoc("world", new byte[1]);

        assertThat(repository(reactor, 1).version())
                .matches("0\\.1\\.0-snapshot-\\w{12}")
                .isEqualTo(documented.version())
                .isNotEqualTo(repository(reactor, 2).version());
    }

    @Test
    void aReleaseKeepsItsVersion(@TempDir Path folder) throws IOException {
        assertThat(repository(reactor(folder, "1.2.0"), 1).files())
                .containsKeys("dev/detent/world/1.2.0/world-1.2.0.jar.sha1", "dev/detent/world/1.2.0/world-1.2.0.pom");
    }

    @Test
    void noPomHoldsAnythingOfThisBuild() throws IOException {
        Map<String, byte[]> poms = new MavenRepository(new MavenReactor(ROOT)).files();
        poms.keySet().removeIf(path -> !path.endsWith(".pom"));

        assertThat(poms)
                .hasSizeGreaterThan(20)
                .allSatisfy((path, pom) -> assertThat(new String(pom, StandardCharsets.UTF_8))
                        .doesNotContain("<parent>", "<build>", "${", "SNAPSHOT", ">test<", "jspecify", "ode4j</"));
    }

    @Test
    void eachPlatformHasItsOwnNativesAndOnlyThoseThatExist() throws IOException {
        MavenReactor reactor = new MavenReactor(ROOT);

        assertThat(reactor.nativeJars(TargetPlatform.WINDOWS_X64))
                .allMatch(jar -> jar.endsWith("-natives-windows.jar"))
                .anyMatch(jar -> jar.startsWith("physx-jni"))
                .noneMatch(jar -> jar.startsWith("lwjgl-vulkan"));
        assertThat(reactor.nativeJars(TargetPlatform.MACOS_ARM64)).anyMatch(jar -> jar.startsWith("lwjgl-vulkan"));
        assertThat(reactor.nativeJars(TargetPlatform.LINUX_ARM64))
                .isNotEmpty()
                .noneMatch(jar -> jar.startsWith("physx"));
    }

    private static MavenReactor reactor(Path folder, String version) throws IOException {
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <groupId>dev.detent</groupId><version>%s</version>
                  <modules><module>modules/world</module></modules>
                </project>""".formatted(version));
        Files.writeString(
                Files.createDirectories(folder.resolve("modules/world")).resolve("pom.xml"),
                "<project><artifactId>world</artifactId></project>");
        return new MavenReactor(folder);
    }

    private static MavenRepository repository(MavenReactor reactor, int content) {
        MavenRepository repository = new MavenRepository(reactor);
        repository.add("world", new byte[] {(byte) content}, new byte[1]);
        return repository;
    }
}
