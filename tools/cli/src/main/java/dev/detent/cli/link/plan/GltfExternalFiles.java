package dev.detent.cli.link.plan;

import dev.detent.json.HeapCheck;
import dev.detent.json.strict.StrictJsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the names of the buffer and image files that a glTF model keeps beside it. */
final class GltfExternalFiles {
    private static final byte[] BINARY = "glTF".getBytes(StandardCharsets.US_ASCII);

    /** The header of a binary model, and that of its first chunk, which is the JSON. */
    private static final int BINARY_HEADERS = 20;

    /** Limits are left to the model's loader, which may be an outside plugin. */
    private static final StrictJsonReader JSON = new StrictJsonReader("glTF", Integer.MAX_VALUE, Integer.MAX_VALUE);

    private GltfExternalFiles() {}

    static List<String> of(Path model) {
        List<String> uris = new ArrayList<>();
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(model))) {
            bytes.mark(BINARY.length);
            boolean binary = Arrays.equals(bytes.readNBytes(BINARY.length), BINARY);
            bytes.reset();
            bytes.skipNBytes(binary ? BINARY_HEADERS : 0);
            addUris(JSON.readEmbedded(bytes, Location.of(model)), uris);
        } catch (IOException e) {
            throw unreadable(model, e);
        } catch (InputException e) {
            // Without a cause, the JSON is valid but is not an object, and so names no files.
            if (e.getCause() != null) {
                throw unreadable(model, e.getCause());
            }
        } catch (OutOfMemoryError e) {
            throw HeapCheck.tooSmallFor(Location.of(model), e);
        }
        return uris;
    }

    private static void addUris(Data value, List<String> uris) {
        if (value.kind() == Data.Kind.LIST) {
            value.items().forEach(item -> addUris(item, uris));
        } else if (value.kind() == Data.Kind.OBJECT) {
            value.keys().forEach(key -> addUris(value.get(key), uris));
            Data uri = value.get("uri");
            if (uri.kind() == Data.Kind.STRING && !uri.asString().startsWith("data:")) {
                // Exporters differ in whether they escape a name.
                uris.add(uri.asString());
                uris.add(URLDecoder.decode(
                        uri.asString().replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"),
                        StandardCharsets.UTF_8));
            }
        }
    }

    private static InputException unreadable(Path model, Throwable cause) {
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return new InputException(Location.of(model), "this cannot be read as a glTF model: " + reason, cause);
    }
}
