package dev.detent.cli.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RepositoryTest {
    @Test
    void aSnapshotsVersionFollowsItsBytesSoThatNoCacheCanServeAnOldBuild() {
        Set<String> paths = files("0.1.0-SNAPSHOT", 1).keySet();

        assertThat(paths).hasSize(6).allMatch(path -> path.matches("dev/detent/.*/0\\.1\\.0-snapshot-\\w{12}/.*"));
        assertThat(files("0.1.0-SNAPSHOT", 1).keySet()).isEqualTo(paths);
        assertThat(files("0.1.0-SNAPSHOT", 2).keySet()).doesNotContainAnyElementsOf(paths);
    }

    @Test
    void aReleaseKeepsItsVersion() {
        assertThat(files("1.2.0", 1)).containsKey("dev/detent/detent-world/1.2.0/detent-world-1.2.0.jar.sha1");
    }

    private static Map<String, byte[]> files(String version, int content) {
        Repository repository = new Repository(version, "<version>" + version + "</version>");
        repository.add("detent-world", "<version>" + version + "</version>", new byte[] {(byte) content});
        return repository.files();
    }
}
