package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Checks accessors against their use and their buffer views, and copies their elements out. */
final class Accessors {
    static final List<Integer> WHOLE = List.of(Accessor.UNSIGNED_BYTE, Accessor.UNSIGNED_SHORT, Accessor.UNSIGNED_INT);
    static final List<Integer> FRACTION = List.of(Accessor.FLOAT, Accessor.UNSIGNED_BYTE, Accessor.UNSIGNED_SHORT);
    static final List<Integer> FLOAT = List.of(Accessor.FLOAT);

    private static final int MAX_STRIDE = 252;

    private final Document document;

    Accessors(Document document) {
        this.document = document;
    }

    int count(Data index) {
        return document.item("accessors", index).get("count").asInt(1, 3 * Limits.TRIANGLES);
    }

    Accessor read(Data index, List<Integer> componentTypes, String... types) {
        Data accessor = document.item("accessors", index);
        String type = accessor.get("type").asString();
        if (!List.of(types).contains(type)) {
            throw accessor.get("type").expected(String.join(" or ", types) + " for its use");
        }
        int componentType = componentType(accessor, componentTypes);
        int size = Accessor.componentBytes(componentType) * (type.equals("SCALAR") ? 1 : type.charAt(3) - '0');
        int count = count(index);
        ByteBuffer elements =
                accessor.get("bufferView").isPresent() ? pack(accessor, count, size) : allocate(count * size);
        if (accessor.get("sparse").isPresent()) {
            putSparse(accessor.get("sparse"), elements, count, size);
        }
        return new Accessor(elements, count, type, componentType);
    }

    private void putSparse(Data sparse, ByteBuffer elements, int count, int size) {
        int changes = sparse.get("count").asInt(1, count);
        int indexType = componentType(sparse.get("indices"), WHOLE);
        Accessor places = new Accessor(
                pack(sparse.get("indices"), changes, Accessor.componentBytes(indexType)), changes, "SCALAR", indexType);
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
