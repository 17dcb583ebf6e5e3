package dev.detent.cli.link.plan;

import static dev.detent.cli.link.plan.OverrideTypes.member;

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
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a glTF model needs besides its own file. The model has not been checked, so any value may be of the wrong kind.
 *
 * @param uris the names of its buffer and image files
 * @param decoders the ids of the plugins that decode its compressed parts
 */
record GltfNeeds(List<String> uris, Set<String> decoders) {
    private static final byte[] BINARY = "glTF".getBytes(StandardCharsets.US_ASCII);

    /** The header of a binary model, and that of its first chunk, which is the JSON. */
    private static final int BINARY_HEADERS = 20;

    /** Limits are left to the model's loader, which may be an outside plugin. */
    private static final StrictJsonReader JSON = new StrictJsonReader("glTF", Integer.MAX_VALUE, Integer.MAX_VALUE);

    static boolean isGltf(Path model) {
        String name = model.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".gltf") || name.endsWith(".glb");
    }

    static GltfNeeds of(Path model) {
        Set<String> decoders = new TreeSet<>();
        List<String> uris = new ArrayList<>();
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(model))) {
            bytes.mark(BINARY.length);
            boolean binary = Arrays.equals(bytes.readNBytes(BINARY.length), BINARY);
            bytes.reset();
            bytes.skipNBytes(binary ? BINARY_HEADERS : 0);
            Data root = JSON.readEmbedded(bytes, Location.of(model));
            addUris(root, uris);
            addDecoders(root, decoders);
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
        return new GltfNeeds(uris, decoders);
    }

    private static void addDecoders(Data root, Set<String> decoders) {
        List<Data> accessors = items(root, "accessors");
        if (items(root, "meshes").stream()
                .flatMap(mesh -> items(mesh, "primitives").stream())
                .anyMatch(primitive -> hasOnlyDraco(primitive, accessors))) {
            decoders.add("assets.draco");
        }
        if (items(root, "textures").stream().anyMatch(texture -> hasExtension(texture, "KHR_texture_basisu"))
                || items(root, "images").stream().anyMatch(GltfNeeds::isKtx)) {
            decoders.add("assets.ktx");
        }
    }

    /** The loader prefers an uncompressed copy, if there is one. */
    private static boolean hasOnlyDraco(Data primitive, List<Data> accessors) {
        Data index = member(member(primitive, "attributes"), "POSITION");
        if (!hasExtension(primitive, "KHR_draco_mesh_compression") || index.kind() != Data.Kind.NUMBER) {
            return false;
        }
        int at = (int) index.asDouble();
        return at >= 0
                && at < accessors.size()
                && !member(accessors.get(at), "bufferView").isPresent();
    }

    private static boolean isKtx(Data image) {
        Data uri = member(image, "uri");
        return Data.of("image/ktx2").equals(member(image, "mimeType"))
                || (uri.kind() == Data.Kind.STRING
                        && uri.asString().toLowerCase(Locale.ROOT).endsWith(".ktx2"));
    }

    private static boolean hasExtension(Data object, String name) {
        return member(member(object, "extensions"), name).isPresent();
    }

    private static List<Data> items(Data object, String key) {
        return member(object, key).kind() == Data.Kind.LIST ? object.get(key).items() : List.of();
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
