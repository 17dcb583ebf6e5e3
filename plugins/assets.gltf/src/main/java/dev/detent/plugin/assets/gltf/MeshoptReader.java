package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Decodes the buffer views of a model that are compressed with meshopt, each once. The library checks the compressed
 * bytes, but trusts its other parameters, so those are checked here.
 */
final class MeshoptReader {
    static final String EXT = "EXT_meshopt_compression";
    static final String KHR = "KHR_meshopt_compression";

    private static final int MAX_STRIDE = 256;

    /** At best, two bits stand for one byte of each of 256 vertices. */
    private static final int BEST_RATIO = 1024;

    private final Map<Integer, ByteBuffer> decoded = new HashMap<>();
    private long bytes;

    private enum Mode {
        ATTRIBUTES,
        TRIANGLES,
        INDICES
    }

    /** The extension's object in a buffer view, which is absent if the view is not compressed. */
    static Data extensionOf(Data view) {
        return view.get("extensions").get(KHR).or(view.get("extensions").get(EXT));
    }

    ByteBuffer read(int view, Data extension, ByteBuffer compressed) {
        return decoded.computeIfAbsent(view, unused -> decode("buffer view " + view, extension, compressed))
                .duplicate();
    }

    private ByteBuffer decode(String name, Data extension, ByteBuffer compressed) {
        Mode mode = extension.get("mode").asEnum(Mode.class);
        MeshoptFilter filter = extension.get("filter").or("NONE").asEnum(MeshoptFilter.class);
        int count = extension.get("count").asInt(1, Integer.MAX_VALUE);
        int stride = extension.get("byteStride").asInt(2, MAX_STRIDE);
        boolean fits = mode == Mode.ATTRIBUTES
                ? filter.allows(stride)
                : filter == MeshoptFilter.NONE && (stride == 2 || stride == 4);
        if (!fits) {
            throw extension.error(
                    name + ": meshopt has no mode " + mode + " with filter " + filter + " and stride " + stride);
        }
        if (mode == Mode.TRIANGLES && count % 3 != 0) {
            throw extension.error(name + ": " + count + " indices do not make whole triangles");
        }
        bytes += (long) count * stride;
        if (bytes > GltfLimits.DECOMPRESSED_BYTES) {
            throw extension.error("the model's meshopt data decodes past the limit of "
                    + (GltfLimits.DECOMPRESSED_BYTES >> 20) + " MB");
        }
        ByteBuffer elements = (long) count * stride > (long) BEST_RATIO * compressed.limit()
                ? null
                : decodeNatively(mode, count, stride, compressed);
        if (elements == null) {
            throw extension.error("the meshopt data of " + name + " is damaged");
        }
        filter.apply(elements, stride);
        return elements;
    }

    /** Returns null if the library refuses the data. */
    private static @Nullable ByteBuffer decodeNatively(Mode mode, int count, int stride, ByteBuffer compressed) {
        int size = count * stride;
        ByteBuffer elements = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer memory = MemoryUtil.memCalloc(size + compressed.limit());
        try {
            ByteBuffer target = memory.slice(0, size);
            ByteBuffer source = memory.slice(size, compressed.limit()).put(0, compressed, 0, compressed.limit());
            int status = switch (mode) {
                case ATTRIBUTES -> MeshOptimizer.meshopt_decodeVertexBuffer(target, count, stride, source);
                case TRIANGLES -> MeshOptimizer.meshopt_decodeIndexBuffer(target, count, stride, source);
                case INDICES -> MeshOptimizer.meshopt_decodeIndexSequence(target, count, stride, source);
            };
            return status == 0 ? elements.put(0, target, 0, size) : null;
        } finally {
            MemoryUtil.memFree(memory);
        }
    }
}
