package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.LoadContext;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a model's URIs name: embedded data, files in its own folder and below, or files of its scene. */
final class GltfUriReader {
    private static final Pattern SCHEME_OR_ROOT = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:|/");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final String OWN_FOLDER = "embedded data or a file in the model's folder or below";
    private static final String EMBEDDED = "data:";
    private static final String BASE64 = ";base64,";
    private static final String LFS_POINTER = "version https://git-lfs.";

    private final LoadContext context;
    private final Path folder;
    private final Map<Path, ByteBuffer> files = new HashMap<>();
    private long bytesRead;

    GltfUriReader(LoadContext context) {
        this.context = context;
        folder = requireNonNull(context.file().toAbsolutePath().getParent());
    }

    ByteBuffer read(Path file, Location errorLocation) throws IOException {
        bytesRead += Files.size(file);
        if (bytesRead > GltfLimits.FILE_BYTES) {
            throw new InputException(
                    errorLocation, "the model's files are past the limit of " + (GltfLimits.FILE_BYTES >> 20) + " MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        if (isLfsPointer(bytes)) {
            throw new InputException(
                    errorLocation,
                    "\"" + file.getFileName() + "\" is only a Git LFS pointer; fetch the file with \"git lfs pull\"");
        }
        return ByteBuffer.wrap(bytes);
    }

    ByteBuffer read(Data uri) {
        return isEmbedded(uri)
                ? decode(uri)
                : files.computeIfAbsent(locate(uri), file -> open(file, uri)).duplicate();
    }

    /** What an error calls a buffer or an image: its file if it has one, and otherwise its index. */
    static String name(Data uri, int index) {
        return uri.isPresent() && !isEmbedded(uri) ? uri.toString() : Integer.toString(index);
    }

    private static boolean isLfsPointer(byte[] bytes) {
        return bytes.length >= LFS_POINTER.length()
                && new String(bytes, 0, LFS_POINTER.length(), StandardCharsets.US_ASCII).equals(LFS_POINTER);
    }

    private static boolean isEmbedded(Data uri) {
        return uri.asString().regionMatches(true, 0, EMBEDDED, 0, EMBEDDED.length());
    }

    private ByteBuffer open(Path file, Data uri) {
        if (!Files.isRegularFile(file)) {
            throw uri.error("it needs " + uri + ", which is not a file");
        }
        context.dependsOn(file);
        try {
            return read(file, uri.location());
        } catch (IOException e) {
            throw new InputException(uri.location(), "cannot read " + uri + ": " + e, e);
        }
    }

    private Path locate(Data uri) {
        String name = unescape(uri.asString()).replace('\\', '/');
        try {
            Path relative = folder.getFileSystem().getPath(name).normalize();
            if (SCHEME_OR_ROOT.matcher(name).lookingAt()) {
                throw uri.expected(OWN_FOLDER);
            }
            return relative.startsWith("..") ? locateInScene(relative, uri) : folder.resolve(relative);
        } catch (InvalidPathException e) {
            throw uri.error(uri + " is not a valid path: " + e.getReason());
        } catch (IOException e) {
            throw new InputException(uri.location(), "cannot read " + uri + ": " + e, e);
        }
    }

    /** A file above or beside the model's folder, which only a model in the scene's folder may use. */
    private Path locateInScene(Path relative, Data uri) throws IOException {
        Path scene = context.sceneFolder().orElseThrow(() -> uri.expected(OWN_FOLDER));
        Path start = folder.normalize();
        if (!start.startsWith(scene) && Files.isDirectory(scene)) {
            // One of the two may have been named through a link.
            scene = scene.toRealPath();
            start = folder.toRealPath();
        }
        if (!start.startsWith(scene)) {
            throw uri.expected(OWN_FOLDER + ", since the model is outside the scene's folder");
        }
        Path file = start.resolve(relative).normalize();
        if (!file.startsWith(scene)) {
            throw uri.expected("embedded data or a file in the scene's folder or below");
        }
        // The cache shares a model between all paths to it, so what it means by ".." must not depend on the path.
        Path besideTarget = folder.toRealPath().resolve(relative).normalize();
        if (Files.exists(file) && !(Files.exists(besideTarget) && Files.isSameFile(file, besideTarget))) {
            throw uri.error(uri + " is ambiguous, since the model's folder is reached through a link;"
                    + " link to a folder that holds both files");
        }
        return file;
    }

    /** Exporters also write spaces, accents and lone percent signs as they are, which {@code java.net.URI} refuses. */
    private static String unescape(String uri) {
        return uri.indexOf('%') < 0
                ? uri
                : ESCAPES.matcher(uri)
                        .replaceAll(run -> Matcher.quoteReplacement(new String(
                                HexFormat.of().parseHex(run.group().replace("%", "")), StandardCharsets.UTF_8)));
    }

    private static ByteBuffer decode(Data uri) {
        int marker = uri.asString().indexOf(BASE64);
        if (marker < 0) {
            throw uri.error("embedded data must be base64");
        }
        try {
            return ByteBuffer.wrap(
                    Base64.getDecoder().decode(unescape(uri.asString().substring(marker + BASE64.length()))));
        } catch (IllegalArgumentException e) {
            throw uri.error("embedded data is not valid base64");
        }
    }
}
