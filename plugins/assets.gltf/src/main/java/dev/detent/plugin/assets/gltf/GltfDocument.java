package dev.detent.plugin.assets.gltf;

import dev.detent.assets.LoadContext;
import dev.detent.json.strict.StrictJsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A glTF model's JSON and buffers. Indices and byte ranges are checked as they are looked up. */
final class GltfDocument {
    private static final StrictJsonReader JSON =
            new StrictJsonReader("glTF", GltfLimits.JSON_VALUES, GltfLimits.JSON_DEPTH);

    private final LoadContext context;
    private final Location source;
    private final Data root;
    private final Optional<ByteBuffer> binaryChunk;
    private final GltfUriReader resources;
    private final Map<String, List<Data>> lists = new HashMap<>();
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final MeshoptReader meshopt = new MeshoptReader();

    private GltfDocument(LoadContext context, Data root, Optional<ByteBuffer> binaryChunk, GltfUriReader resources) {
        this.context = context;
        source = Location.of(context.file());
        this.root = root;
        this.binaryChunk = binaryChunk;
        this.resources = resources;
        Data version = root.get("asset").get("version");
        if (!version.isPresent()) {
            throw error("not a glTF file: it has no \"asset\" with a \"version\"");
        }
        if (!version.asString().startsWith("2.")) {
            throw version.expected("2.x");
        }
        Data needed = root.get("asset").get("minVersion");
        if (!needed.or("2.0").asString().matches("1\\.\\d+|2\\.0")) {
            throw needed.error("it needs a reader of glTF " + needed + "; only 2.0 is read");
        }
        UnsupportedFeatures.checkRequired(all("extensionsRequired"));
    }

    static GltfDocument read(LoadContext context) throws IOException {
        Path file = context.file();
        Location source = Location.of(file);
        GltfUriReader resources = new GltfUriReader(context);
        ByteBuffer bytes = resources.read(file, source);
        if (!GlbChunks.hasSignature(bytes)) {
            return new GltfDocument(context, JSON.read(streamOf(bytes), source), Optional.empty(), resources);
        }
        GlbChunks glb = GlbChunks.split(bytes, source);
        return new GltfDocument(context, JSON.readEmbedded(streamOf(glb.json()), source), glb.binary(), resources);
    }

    private static InputStream streamOf(ByteBuffer bytes) {
        return new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), bytes.limit());
    }

    LoadContext context() {
        return context;
    }

    /** A member of the top-level object. */
    Data get(String key) {
        return root.get(key);
    }

    /** The items of a top-level list. */
    List<Data> all(String list) {
        return lists.computeIfAbsent(list, key -> root.get(key).items());
    }

    /** Checks an index into a top-level list, and returns it. */
    int index(String list, Data index) {
        int value = index.asInt(0, Integer.MAX_VALUE);
        if (value >= all(list).size()) {
            throw index.expected("an index into the " + all(list).size() + " " + list);
        }
        return value;
    }

    Data item(String list, Data index) {
        return all(list).get(index(list, index));
    }

    /** The bytes of a buffer view. A compressed one is always decoded, so its fallback buffer is never read. */
    ByteBuffer view(Data index) {
        Data view = item("bufferViews", index);
        Data compressed = MeshoptReader.extensionOf(view);
        return compressed.isPresent()
                ? meshopt.read(index("bufferViews", index), compressed, range(compressed, index))
                : range(view, index);
    }

    private ByteBuffer range(Data view, Data index) {
        ByteBuffer buffer = buffers.computeIfAbsent(index("buffers", view.get("buffer")), this::readBuffer);
        int offset = view.get("byteOffset").or(0).asInt(0, Integer.MAX_VALUE);
        int length = view.get("byteLength").asInt(1, Integer.MAX_VALUE);
        if (length > buffer.limit() - offset) {
            throw view.error("buffer view " + index + " runs past the end of its buffer");
        }
        return buffer.slice(offset, length);
    }

    ByteBuffer resource(Data uri) {
        return resources.read(uri);
    }

    InputException error(String message) {
        return new InputException(source, message);
    }

    private ByteBuffer readBuffer(int index) {
        Data buffer = all("buffers").get(index);
        Data uri = buffer.get("uri");
        ByteBuffer bytes =
                !uri.isPresent() && index == 0 && binaryChunk.isPresent() ? binaryChunk.get() : resource(uri);
        int length = buffer.get("byteLength").asInt(1, Integer.MAX_VALUE);
        if (length > bytes.limit()) {
            throw buffer.error("buffer " + GltfUriReader.name(uri, index) + " is cut short: it has " + bytes.limit()
                    + " of " + length + " bytes");
        }
        return bytes.slice(0, length);
    }
}
