package dev.detent.plugin.assets.gltf;

import dev.detent.assets.DecodedGeometry;
import dev.detent.assets.GeometryDecoder;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** Has a plugin decode the Draco data of a model, each buffer view once, within what the limits leave. */
final class DracoReader {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    /** More than the index and the attributes of a corner take. It keeps a small mesh from claiming much memory. */
    private static final int MAX_BYTES_PER_CORNER = 512;

    private final GltfDocument document;
    private final Map<Integer, DecodedGeometry> decoded = new HashMap<>();
    private long triangles;
    private long compressedBytes;
    private long bytesLeft = GltfLimits.DECOMPRESSED_BYTES;

    DracoReader(GltfDocument document) {
        this.document = document;
    }

    /**
     * Whether a primitive has only Draco data. An uncompressed copy is always preferred: it differs slightly, and the
     * shape of a collider must not depend on which plugins are installed.
     */
    boolean isNeededBy(Data primitive) {
        if (!extensionOf(primitive).isPresent()) {
            return false;
        }
        Data positions = document.item("accessors", primitive.get("attributes").get("POSITION"));
        return !positions.get("bufferView").isPresent();
    }

    /** Decodes the primitive, and returns those of its accessors that the data fills, by their indices. */
    Map<Integer, UnpackedAccessor> accessorsOf(Data primitive) {
        if (!primitive.get("indices").isPresent() || GltfPrimitive.mode(primitive) != GltfPrimitive.TRIANGLES) {
            throw primitive.error("a primitive with Draco data must be a list of triangles with \"indices\"");
        }
        Data extension = extensionOf(primitive);
        DecodedGeometry geometry = decoded.computeIfAbsent(
                document.index("bufferViews", extension.get("bufferView")), unused -> decode(primitive));
        Map<Integer, UnpackedAccessor> accessors = new HashMap<>();
        for (String semantic : extension.get("attributes").keys()) {
            Data index = primitive.get("attributes").get(semantic);
            if (index.isPresent()) {
                Data id = extension.get("attributes").get(semantic);
                accessors.put(document.index("accessors", index), attribute(geometry, id, index));
            }
        }
        accessors.put(document.index("accessors", primitive.get("indices")), indices(geometry, primitive));
        return accessors;
    }

    private DecodedGeometry decode(Data primitive) {
        Data extension = extensionOf(primitive);
        GeometryDecoder decoder = document.context()
                .geometryDecoder("draco")
                .orElseThrow(() -> extension.error("it is compressed with Draco; add the plugin \"assets.draco\""));
        int corners = declaredCount(primitive.get("indices"));
        int vertices = declaredCount(primitive.get("attributes").get("POSITION"));
        triangles += corners / 3;
        GltfLimits.check(primitive, triangles, GltfLimits.TRIANGLES, "triangles");
        GltfLimits.check(primitive, vertices, GltfLimits.VERTICES, "vertices");
        long maxBytes = Math.min(bytesLeft, ((long) corners + vertices) * MAX_BYTES_PER_CORNER);
        Data view = extension.get("bufferView");
        ByteBuffer data = document.view(view);
        // Views may overlap, so the size of the files does not bound this.
        compressedBytes += data.limit();
        GltfLimits.check(primitive, compressedBytes, GltfLimits.FILE_BYTES, "bytes of Draco data");
        try {
            DecodedGeometry geometry = decoder.decode(data, corners / 3, maxBytes);
            geometry.attributes()
                    .values()
                    .forEach(attribute -> bytesLeft -= attribute.values().limit());
            return geometry;
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    extension.location(),
                    "the Draco data in buffer view " + view + " cannot be decoded: " + e.getMessage(),
                    e);
        }
    }

    /** The decoded counts may differ from this, since encoders merge and split vertices, and drop empty triangles. */
    private int declaredCount(Data index) {
        return document.item("accessors", index).get("count").asInt(1, Integer.MAX_VALUE);
    }

    /** Many primitives may share one buffer view, and each gets a copy of the indices. */
    private UnpackedAccessor indices(DecodedGeometry geometry, Data primitive) {
        int count = geometry.indices().limit();
        bytesLeft -= (long) Integer.BYTES * count;
        if (bytesLeft < 0) {
            throw primitive.error("the model's Draco data decodes past the limit of "
                    + (GltfLimits.DECOMPRESSED_BYTES >> 20) + " MB");
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(0, geometry.indices(), 0, count);
        return new UnpackedAccessor(bytes, count, 1, UnpackedAccessor.UNSIGNED_INT, false);
    }

    /** The numbers keep the type that they were stored in, which exporters do not always repeat in the accessor. */
    private UnpackedAccessor attribute(DecodedGeometry geometry, Data id, Data index) {
        DecodedGeometry.Attribute attribute = geometry.attributes().get(id.asInt(0, Integer.MAX_VALUE));
        if (attribute == null) {
            throw id.error("the Draco data has no attribute with the id " + id);
        }
        Data accessor = document.item("accessors", index);
        if (accessor.get("sparse").isPresent()) {
            throw accessor.error("an accessor cannot be both sparse and compressed with Draco");
        }
        int type = switch (attribute.type()) {
            case BYTE -> UnpackedAccessor.BYTE;
            case UNSIGNED_BYTE -> UnpackedAccessor.UNSIGNED_BYTE;
            case SHORT -> UnpackedAccessor.SHORT;
            case UNSIGNED_SHORT -> UnpackedAccessor.UNSIGNED_SHORT;
            case FLOAT -> UnpackedAccessor.FLOAT;
        };
        boolean normalized = accessor.get("componentType").asLong() == UnpackedAccessor.FLOAT
                ? attribute.normalized()
                : accessor.get("normalized").or(false).asBoolean();
        return new UnpackedAccessor(
                attribute.values().duplicate().order(ByteOrder.LITTLE_ENDIAN),
                geometry.vertexCount(),
                attribute.components(),
                type,
                normalized);
    }

    private static Data extensionOf(Data primitive) {
        return primitive.get("extensions").get(EXTENSION);
    }
}
