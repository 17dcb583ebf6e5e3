package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks glTF accessors against their use and their buffer views, and unpacks their elements. */
final class AccessorReader {
    private static final List<Integer> INDEX_TYPES =
            List.of(UnpackedAccessor.UNSIGNED_BYTE, UnpackedAccessor.UNSIGNED_SHORT, UnpackedAccessor.UNSIGNED_INT);
    private static final List<Integer> NUMBER_TYPES = List.of(
            UnpackedAccessor.FLOAT,
            UnpackedAccessor.BYTE,
            UnpackedAccessor.UNSIGNED_BYTE,
            UnpackedAccessor.SHORT,
            UnpackedAccessor.UNSIGNED_SHORT);
    private static final int MAX_STRIDE = 252;

    private final GltfDocument document;
    private final WholeModel shared;

    /** The primitive whose Draco data fills some of the accessors, or absent. */
    private final Data compressed;

    private @Nullable Map<Integer, UnpackedAccessor> decompressed;

    /** What the readers of one model share. */
    private static final class WholeModel {
        final Map<Integer, UnpackedAccessor> unpacked = new HashMap<>();
        final DracoReader draco;
        long bytesRead;

        WholeModel(GltfDocument document) {
            draco = new DracoReader(document);
        }
    }

    AccessorReader(GltfDocument document) {
        this(document, new WholeModel(document), Data.absent());
    }

    private AccessorReader(GltfDocument document, WholeModel shared, Data compressed) {
        this.document = document;
        this.shared = shared;
        this.compressed = compressed;
    }

    /**
     * The reader of a primitive's own accessors. With Draco, an accessor only describes data, and two primitives with
     * different data may share it. Nothing is decoded until an accessor is used.
     */
    AccessorReader forPrimitive(Data primitive) {
        return shared.draco.isNeededBy(primitive) ? new AccessorReader(document, shared, primitive) : this;
    }

    int count(Data index) {
        UnpackedAccessor decoded = fromDraco(index);
        return decoded != null
                ? decoded.count()
                : document.item("accessors", index).get("count").asInt(1, Integer.MAX_VALUE);
    }

    UnpackedAccessor indices(Data index) {
        return get(index, INDEX_TYPES, "SCALAR");
    }

    /** An accessor of floats, or of integers that stand for floats, whose type is one of those given, such as VEC3. */
    UnpackedAccessor numbers(Data index, String... types) {
        return get(index, NUMBER_TYPES, types);
    }

    /** An accessor is checked on every use, but unpacked only once. */
    private UnpackedAccessor get(Data index, List<Integer> componentTypes, String... types) {
        Data accessor = document.item("accessors", index);
        Data type = accessor.get("type");
        if (!List.of(types).contains(type.asString())) {
            throw type.expected(String.join(" or ", types) + " for its use");
        }
        int componentType = componentType(accessor, componentTypes);
        int components = switch (type.asString()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            default -> 16;
        };
        UnpackedAccessor decoded = fromDraco(index);
        if (decoded != null) {
            if (decoded.components() != components) {
                throw type.error("accessor " + index + " is a " + type + ", but its Draco data has "
                        + decoded.components() + " components");
            }
            return decoded;
        }
        return shared.unpacked.computeIfAbsent(
                document.index("accessors", index), unused -> read(accessor, count(index), components, componentType));
    }

    private @Nullable UnpackedAccessor fromDraco(Data index) {
        if (!compressed.isPresent()) {
            return null;
        }
        if (decompressed == null) {
            decompressed = shared.draco.accessorsOf(compressed);
        }
        return decompressed.get(document.index("accessors", index));
    }

    private UnpackedAccessor read(Data accessor, int count, int components, int componentType) {
        int size = UnpackedAccessor.componentBytes(componentType) * components;
        long bytes = (long) Float.BYTES * components * count;
        if (shared.bytesRead + bytes > GltfLimits.ACCESSOR_BYTES) {
            throw accessor.error(
                    "the model's accessors unpack past the limit of " + (GltfLimits.ACCESSOR_BYTES >> 20) + " MB");
        }
        // One that is refused does not count, since the model may load without it.
        shared.bytesRead += bytes;
        ByteBuffer elements =
                accessor.get("bufferView").isPresent() ? pack(accessor, count, size) : allocate(count * size);
        if (accessor.get("sparse").isPresent()) {
            putSparse(accessor.get("sparse"), elements, count, size);
        }
        return new UnpackedAccessor(
                elements,
                count,
                components,
                componentType,
                accessor.get("normalized").or(false).asBoolean());
    }

    private void putSparse(Data sparse, ByteBuffer elements, int count, int size) {
        int changes = sparse.get("count").asInt(1, count);
        int indexType = componentType(sparse.get("indices"), INDEX_TYPES);
        UnpackedAccessor places = new UnpackedAccessor(
                pack(sparse.get("indices"), changes, UnpackedAccessor.componentBytes(indexType)),
                changes,
                1,
                indexType,
                false);
        ByteBuffer values = pack(sparse.get("values"), changes, size);
        for (int i = 0; i < changes; i++) {
            if (places.integerAt(i) >= count) {
                throw sparse.error("sparse index " + places.integerAt(i) + " is outside " + count + " elements");
            }
            elements.put((int) places.integerAt(i) * size, values, i * size, size);
        }
    }

    private ByteBuffer pack(Data user, int count, int size) {
        Data viewIndex = user.get("bufferView");
        ByteBuffer view = document.view(viewIndex);
        int stride = document.item("bufferViews", viewIndex)
                .get("byteStride")
                .or(size)
                .asInt(size, MAX_STRIDE);
        int offset = user.get("byteOffset").or(0).asInt(0, Integer.MAX_VALUE);
        if (offset + (count - 1L) * stride + size > view.limit()) {
            throw user.error("an accessor runs past the end of buffer view " + viewIndex);
        }
        ByteBuffer packed = allocate(count * size);
        if (stride == size) {
            return packed.put(0, view, offset, count * size);
        }
        for (int i = 0; i < count; i++) {
            packed.put(i * size, view, offset + i * stride, size);
        }
        return packed;
    }

    private static int componentType(Data owner, List<Integer> allowed) {
        int componentType = owner.get("componentType").asInt(0, Integer.MAX_VALUE);
        if (!allowed.contains(componentType)) {
            throw owner.get("componentType").expected("one of " + allowed + " for its use");
        }
        return componentType;
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
