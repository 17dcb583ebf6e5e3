package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks accessors against their use and their buffer views, and copies their elements out. */
final class Accessors {
    private static final List<Integer> WHOLE =
            List.of(Accessor.UNSIGNED_BYTE, Accessor.UNSIGNED_SHORT, Accessor.UNSIGNED_INT);
    private static final List<Integer> REAL =
            List.of(Accessor.FLOAT, Accessor.BYTE, Accessor.UNSIGNED_BYTE, Accessor.SHORT, Accessor.UNSIGNED_SHORT);
    private static final int MAX_STRIDE = 252;

    private final Document document;
    private final Map<Integer, Accessor> unpacked = new HashMap<>();
    private long bytesRead;

    Accessors(Document document) {
        this.document = document;
    }

    int count(Data index) {
        return document.item("accessors", index).get("count").asInt(1, Integer.MAX_VALUE);
    }

    Accessor indices(Data index) {
        return get(index, WHOLE, "SCALAR");
    }

    /** Floats, or whole numbers that stand for them, in elements of one of the given types. */
    Accessor numbers(Data index, String... types) {
        return get(index, REAL, types);
    }

    /** Each is checked for every use, but read only once. */
    private Accessor get(Data index, List<Integer> componentTypes, String... types) {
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
        return unpacked.computeIfAbsent(
                document.index("accessors", index), unused -> read(accessor, count(index), components, componentType));
    }

    private Accessor read(Data accessor, int count, int components, int componentType) {
        int size = Accessor.componentBytes(componentType) * components;
        bytesRead += (long) Float.BYTES * components * count;
        if (bytesRead > Limits.ACCESSOR_BYTES) {
            throw accessor.error(
                    "the model's accessors unpack past the limit of " + (Limits.ACCESSOR_BYTES >> 20) + " MB");
        }
        ByteBuffer elements =
                accessor.get("bufferView").isPresent() ? pack(accessor, count, size) : allocate(count * size);
        if (accessor.get("sparse").isPresent()) {
            putSparse(accessor.get("sparse"), elements, count, size);
        }
        return new Accessor(
                elements,
                count,
                components,
                componentType,
                accessor.get("normalized").or(false).asBoolean());
    }

    private void putSparse(Data sparse, ByteBuffer elements, int count, int size) {
        int changes = sparse.get("count").asInt(1, count);
        int indexType = componentType(sparse.get("indices"), WHOLE);
        Accessor places = new Accessor(
                pack(sparse.get("indices"), changes, Accessor.componentBytes(indexType)), changes, 1, indexType, false);
        ByteBuffer values = pack(sparse.get("values"), changes, size);
        for (int i = 0; i < changes; i++) {
            if (places.whole(i) >= count) {
                throw sparse.error("sparse index " + places.whole(i) + " is outside " + count + " elements");
            }
            elements.put((int) places.whole(i) * size, values, i * size, size);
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
