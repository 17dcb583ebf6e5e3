package dev.detent.cli.link.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.cli.sdk.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagingTest {
    @TempDir
    Path folder;

    private static void link(Path output, String file) throws IOException {
        try (Staging staging = new Staging(output)) {
            Copies.text(staging.image().resolve(file), "linked");
            staging.publish();
        }
    }

    @Test
    void anImageFillsANewOrEmptyFolderAndReplacesAnEarlierOneWhole() throws IOException {
        link(folder.resolve("a/b"), "bin/old");
        link(folder.resolve("a/b"), "bin/new");
        link(Files.createDirectory(folder.resolve("empty")), "bin/new");

        assertThat(Trees.read(folder))
                .containsOnlyKeys(
                        "a/b/bin/new", "a/b/lib/detent/files.txt", "empty/bin/new", "empty/lib/detent/files.txt");
    }

    @Test
    void aLinkThatFailsLeavesNothingAndKeepsTheEarlierImage() throws IOException {
        link(folder.resolve("image"), "bin/old");

        for (String output : List.of("image", "new/image")) {
            try (Staging staging = new Staging(folder.resolve(output))) {
                Copies.text(staging.image().resolve("bin/half"), "");
            }
        }

        assertThat(folder.toFile().list()).containsExactly("image");
        assertThat(folder.resolve("image").toFile().list()).containsOnly("bin", "lib");
        assertThat(Trees.read(folder)).containsOnlyKeys("image/bin/old", "image/lib/detent/files.txt");
    }

    @Test
    void nothingThatLinkDidNotWriteIsReplaced() throws IOException {
        link(folder.resolve("image"), "bin/old");
        Path save = Files.writeString(folder.resolve("image/bin/save.json"), "mine");

        assertThatThrownBy(() -> link(folder, "x")).hasMessageContaining("has files, and is no earlier image");
        assertThatThrownBy(() -> link(save, "x")).hasMessageContaining("this is a file");
        assertThatThrownBy(() -> link(save.resolve("below"), "x")).hasMessageContaining("cannot be written");
        assertThatThrownBy(() -> link(folder.resolve("image"), "x"))
                .hasMessageContaining("would delete \"bin/save.json\"");
        assertThat(save).hasContent("mine");
    }
}
