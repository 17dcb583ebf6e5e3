package dev.detent.packager.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptedApiBreaksTest {
    private static final String SHUT = "open.Door.shut(): method removed";
    private static final String SLAM = "open.Door.slam(): method removed";

    @TempDir
    Path folder;

    @Test
    void aBreakThatIsListedWithItsUpgradeStepPasses() throws IOException {
        String changelog = "## 2\r\n- API break: `%s`. Call close.\r\n- API break: `%s`.\r\n  Call close twice.\r\n";

        assertThat(problems(changelog.formatted(SHUT, SLAM), SHUT, SLAM)).isEmpty();
    }

    @Test
    void aBreakThatIsNotListedFails() throws IOException {
        assertThat(problems("## 2\n- API break: `" + SHUT + "`. Call close.\n", SHUT, SLAM))
                .containsExactly("API break: `" + SLAM + "`");
    }

    @Test
    void anEntryNeedsAnUpgradeStep() throws IOException {
        assertThat(problems("## 2\n- API break: `" + SHUT + "`.\n- Doors creak.\n", SHUT))
                .containsExactly(folder.resolve("CHANGELOG.md") + ":2: this break has no upgrade step");
    }

    @Test
    void anEntryThatIsNoBreakFails() throws IOException {
        assertThat(problems("## 2\n\n- API break: `" + SHUT + "`. Call close.\n"))
                .containsExactly(folder.resolve("CHANGELOG.md") + ":3: the API has no such break");
    }

    @Test
    void theEntriesOfEarlierReleasesAcceptNothing() throws IOException {
        String changelog = "## 2\n## 1\n- API break: `%s`. Call close.\n- API break: `%s`. Kick it.\n";

        assertThat(problems(changelog.formatted(SHUT, SLAM), SHUT)).containsExactly("API break: `" + SHUT + "`");
    }

    private List<String> problems(String changelog, String... breaks) throws IOException {
        return AcceptedApiBreaks.problems(
                List.of(breaks), Files.writeString(folder.resolve("CHANGELOG.md"), changelog));
    }
}
