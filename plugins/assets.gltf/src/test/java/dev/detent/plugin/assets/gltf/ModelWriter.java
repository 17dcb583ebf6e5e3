package dev.detent.plugin.assets.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a model whose JSON refers to its accessors by name, as {@code $name}. */
final class ModelWriter {
    private static final Pattern NAME = Pattern.compile("\\$(\\w+)");
    private static final Map<String, Integer> COMPONENTS =
            Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final ByteBuffer buffer = ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<String, Elements> accessors = new LinkedHashMap<>();

    private record Elements(String format, int count, String source) {}

    ModelWriter floats(String name, String type, float... values) {
        define(name, type, "'componentType': 5126", values.length);
        for (float value : values) {
            buffer.putFloat(value);
        }
        return this;
    }

    ModelWriter bytes(String name, String type, boolean normalized, int... values) {
        define(name, type, "'componentType': 5121, 'normalized': " + normalized, values.length);
        put(values);
        return this;
    }

    /** Scatters an accessor's elements among zeros. */
    void sparse(String name, int count, int... places) {
        Elements values = accessors.get(name);
        String source = "'sparse': {'count': %d, 'values': {%s}, 'indices': {%s, 'componentType': 5121}}"
                .formatted(places.length, values.source, here());
        accessors.put(name, new Elements(values.format, count, source));
        put(places);
    }

    RecordingLoadContext write(Path folder, String members) throws IOException {
        List<String> names = new ArrayList<>(accessors.keySet());
        String json = """
                {'asset': {'version': '2.0'}, %s, 'accessors': %s,
                 'bufferViews': [{'buffer': 0, 'byteLength': 2048}], 'buffers': [{'uri': 'a.bin', 'byteLength': 2048}]}
                """.formatted(
                        NAME.matcher(members).replaceAll(name -> String.valueOf(names.indexOf(name.group(1)))),
                        accessors.values().stream()
                                .map(each -> "{" + each.format + ", 'count': " + each.count + ", " + each.source + "}")
                                .toList());
        Files.write(folder.resolve("a.bin"), buffer.array());
        return new RecordingLoadContext(Files.writeString(folder.resolve("posed.gltf"), json.replace('\'', '"')));
    }

    private void define(String name, String type, String componentType, int components) {
        String format = "'type': '" + type + "', " + componentType;
        accessors.put(name, new Elements(format, components / COMPONENTS.get(type), here()));
    }

    private String here() {
        return "'bufferView': 0, 'byteOffset': " + buffer.position();
    }

    private void put(int... bytes) {
        for (int value : bytes) {
            buffer.put((byte) value);
        }
        buffer.position((buffer.position() + 3) & ~3);
    }
}
