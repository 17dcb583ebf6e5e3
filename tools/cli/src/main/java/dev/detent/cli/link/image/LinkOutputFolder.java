package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.BundledContent;
import dev.detent.distribution.FileTrees;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Tells what is in the output folder of a link, so that replacing it never deletes a user's files. */
final class LinkOutputFolder {
    /** The start of the name of every staging folder. */
    static final String STAGING_PREFIX = ".detent-link-";

    private LinkOutputFolder() {}

    /** Lists an image's files in the image, so that a later link can tell what the user has added. */
    static void writeFileList(Path image) throws IOException {
        Set<String> names = filesOf(image);
        names.add(BundledContent.IMAGE_LIST);
        RuntimeImageFiles.writeText(image.resolve(BundledContent.IMAGE_LIST), String.join("\n", names) + "\n");
    }

    /** Throws unless the output is new, empty, or an image with no added files. Errors name it as it was given. */
    static void requireReplaceable(Path output, Path given) throws IOException {
        if (!Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        Path list = output.resolve(BundledContent.IMAGE_LIST);
        if (!Files.isRegularFile(list)) {
            if (!entriesOf(output).isEmpty()) {
                throw new InputException(
                        Location.of(given), "this folder has files, and is no earlier image; name a new or empty one");
            }
            return;
        }
        Set<String> added = filesOf(output);
        Files.readAllLines(list).forEach(added::remove);
        // File browsers create these, and an image for another platform gets its class data archive later.
        added.removeIf(name -> name.matches("(.*/)?(\\.DS_Store|Thumbs\\.db)|(lib|bin)/server/classes.*\\.jsa"));
        if (!added.isEmpty()) {
            throw new InputException(
                    Location.of(given),
                    "replacing this image would delete "
                            + Data.of(added.iterator().next())
                            + (added.size() > 1 ? " and " + (added.size() - 1) + " more" : "")
                            + ", which link did not write; move that away, or name another folder");
        }
    }

    private static Set<String> filesOf(Path image) throws IOException {
        Set<String> names = new TreeSet<>();
        for (Path entry : entriesOf(image)) {
            try (Stream<Path> all = Files.walk(entry)) {
                all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                        .forEach(file -> names.add(FileTrees.relativePath(image, file)));
            }
        }
        return names;
    }

    /** Whether a folder holds a link's staging folder, in which case it must not be moved away whole. */
    static boolean holdsStagingFolder(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.anyMatch(LinkOutputFolder::isStagingFolder);
        }
    }

    private static boolean isStagingFolder(Path entry) {
        return String.valueOf(entry.getFileName()).startsWith(STAGING_PREFIX);
    }

    /** A folder's entries, without any staging folders. */
    static List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isStagingFolder(entry)).toList();
        }
    }
}
