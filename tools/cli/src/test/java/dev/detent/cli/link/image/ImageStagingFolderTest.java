package dev.detent.cli.link.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageStagingFolderTest {
    @TempDir
    Path folder;

    private static void link(Path output, String file) throws IOException {
        try (ImageStagingFolder staging = new ImageStagingFolder(output)) {
            RuntimeImageFiles.writeText(staging.image().resolve(file), "linked");
            staging.publish();
        }
    }

    @Test
    void anImageFillsANewOrEmptyFolderAndReplacesAnEarlierOneWhole() throws IOException {
        link(folder.resolve("a/b"), "bin/old");
        link(folder.resolve("a/b"), "bin/new");
        link(Files.createDirectory(folder.resolve("empty")), "bin/new");

        assertThat(FileTrees.read(folder))
                .containsOnlyKeys(
                        "a/b/bin/new", "a/b/lib/detent/files.txt", "empty/bin/new", "empty/lib/detent/files.txt");
    }

    @Test
    void aLinkThatFailsLeavesNothingAndKeepsTheEarlierImage() throws IOException {
        link(folder.resolve("image"), "bin/old");

        for (String output : List.of("image", "new/image")) {
            try (ImageStagingFolder staging = new ImageStagingFolder(folder.resolve(output))) {
                RuntimeImageFiles.writeText(staging.image().resolve("bin/half"), "");
            }
        }

        assertThat(folder.toFile().list()).containsExactly("image");
        assertThat(folder.resolve("image").toFile().list()).containsOnly("bin", "lib");
        assertThat(FileTrees.read(folder)).containsOnlyKeys("image/bin/old", "image/lib/detent/files.txt");
    }

    @Test
    void aSecondLinkToOneFolderFailsUnderAnyNameAndOneBesideItDoesNot() throws IOException {
        try (ImageStagingFolder first = new ImageStagingFolder(folder.resolve("new/image"))) {
            assertThatThrownBy(() -> link(folder.resolve("new/./image"), "bin/second"))
                    .hasMessageContaining("another link is writing to this folder");
            link(folder.resolve("new/image.2"), "bin/other");

            RuntimeImageFiles.writeText(first.image().resolve("bin/first"), "");
            first.publish();
        }

        assertThat(folder.resolve("new").toFile().list()).containsOnly("image", "image.2");
        assertThat(folder.resolve("new/image/bin/first")).exists();
    }

    @Test
    void aWorkFolderInsideAnImageIsCleared() throws IOException {
        link(folder.resolve("image"), "bin/old");
        RuntimeImageFiles.writeText(folder.resolve("image/.detent-link-4711/image/lib/modules"), "");

        new ImageStagingFolder(folder.resolve("image")).close();

        assertThat(folder.resolve("image").toFile().list()).containsOnly("bin", "lib");
    }

    @Test
    void whatOnlyLooksLikeALinksWorkStays() throws IOException {
        link(folder.resolve("image"), "bin/old");
        RuntimeImageFiles.writeText(folder.resolve("image/.detent-link-notes.txt"), "");
        RuntimeImageFiles.writeText(folder.resolve(".detent-link-image/notes.txt"), "");

        link(folder.resolve("image"), "bin/new");

        assertThat(FileTrees.read(folder))
                .containsOnlyKeys(
                        "image/bin/new",
                        "image/lib/detent/files.txt",
                        "image/.detent-link-notes.txt",
                        ".detent-link-image/notes.txt");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs symbolic links.")
    void aSymbolicLinkInPlaceOfTheWorkFolderIsNotFollowed() throws IOException {
        RuntimeImageFiles.writeText(folder.resolve("saves/1/game.json"), "");
        Files.createSymbolicLink(folder.resolve(".detent-link-image"), folder.resolve("saves"));

        assertThatThrownBy(() -> link(folder.resolve("image"), "bin/new")).hasMessageContaining("move that away");

        assertThat(folder.resolve("saves/1/game.json")).exists();
    }

    /** Each row is what a kill leaves after one more rename, of whole folders and then of entries. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            out/bin/old out/lib/old image/bin/new image/lib/new         | old
            leaving/bin/old leaving/lib/old image/bin/new image/lib/new | old
            leaving/bin/old leaving/lib/old out/bin/new out/lib/new     | new
            leaving/bin/old out/lib/old image/bin/new image/lib/new     | old
            left/bin/old left/lib/old image/bin/new image/lib/new       | old
            left/bin/old left/lib/old out/bin/new image/lib/new         | old
            left/bin/old left/lib/old out/bin/new out/lib/new           | new
            """)
    void theNextLinkFindsOneWholeImageWhereverAReplacementWasKilled(String files, String whole) throws IOException {
        Path work = folder.resolve(".detent-link-out/1");
        RuntimeImageFiles.writeText(work.resolve("entries.txt"), "bin\nlib\n");
        for (String name : files.split(" ")) {
            Path file = (name.startsWith("out") ? folder : work).resolve(name);
            RuntimeImageFiles.writeText(file, "");
            if (name.contains("lib")) {
                RuntimeImageFiles.writeText(
                        file.resolveSibling("detent/files.txt"),
                        "bin/%s\nlib/%<s\nlib/detent/files.txt".formatted(file.getFileName()));
            }
        }

        new ImageStagingFolder(folder.resolve("out")).close();

        assertThat(FileTrees.read(folder))
                .containsOnlyKeys("out/bin/" + whole, "out/lib/" + whole, "out/lib/detent/files.txt");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs POSIX permissions and symbolic links.")
    void anOutputKeepsItsPermissionsAndALinkToItStays() throws IOException {
        Path image = folder.resolve("image");
        link(image, "bin/old");
        Files.setPosixFilePermissions(image, PosixFilePermissions.fromString("rwxr-x---"));
        Path current = Files.createSymbolicLink(folder.resolve("current"), image);

        link(current, "bin/new");

        assertThat(current).isSymbolicLink();
        assertThat(image.resolve("bin/new")).exists();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(image)))
                .isEqualTo("rwxr-x---");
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
