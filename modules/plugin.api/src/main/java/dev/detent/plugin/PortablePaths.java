package dev.detent.plugin;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves a path that is written in a file, so that it finds the same file on every operating system. */
final class PortablePaths {
    private static final String ESCAPED = "\b\f\n\r\t";
    private static final String ESCAPES = "bfnrt";

    private PortablePaths() {}

    static Path resolve(Data value) {
        refuseEscapes(value);
        String text = value.asString().replace('\\', '/');
        try {
            Path written = Path.of(text);
            if (text.startsWith(":/", 1) && !written.isAbsolute()) {
                throw value.error(value + " is a path on one Windows machine; write it relative to this file");
            }
            return matchOnDisk(value.location()
                    .file()
                    .map(file -> file.resolveSibling(written))
                    .orElse(written));
        } catch (InvalidPathException e) {
            throw value.error(value + " is not a valid path: " + e.getReason());
        }
    }

    /** JSON reads the backslash in {@code models\new.glb} as the start of an escape, and reports no error. */
    private static void refuseEscapes(Data value) {
        String text = value.asString();
        String meant = text;
        char first = 0;
        for (int i = text.length() - 1; i >= 0; i--) {
            int escape = ESCAPED.indexOf(text.charAt(i));
            if (escape >= 0) {
                first = ESCAPES.charAt(escape);
                meant = meant.replace(text.substring(i, i + 1), "/" + first);
            }
        }
        if (first != 0) {
            throw value.error("a backslash starts an escape in JSON, so the \\" + first
                    + " in this path is a control character; write " + Data.of(meant.replace('\\', '/')));
        }
    }

    /** Finds a file whose name differs only in letter case, as Windows and macOS do, or in how accents are encoded. */
    private static Path matchOnDisk(Path path) {
        Path found = path.getRoot() != null ? path.getRoot() : Path.of("");
        if (Files.exists(path)) {
            return path;
        }
        for (Path name : path) {
            found = Files.exists(found.resolve(name)) ? found.resolve(name) : findIgnoringCase(found, name.toString());
            if (found == null) {
                return path;
            }
        }
        return found;
    }

    private static @Nullable Path findIgnoringCase(Path folder, String name) {
        String wanted = composed(name);
        List<Path> alike = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String stored = composed(String.valueOf(entry.getFileName()));
                if (stored.equals(wanted)) {
                    return entry;
                }
                if (stored.equalsIgnoreCase(wanted)) {
                    alike.add(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException noReadableFolder) {
            return null;
        }
        return alike.size() == 1 ? alike.get(0) : null;
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
