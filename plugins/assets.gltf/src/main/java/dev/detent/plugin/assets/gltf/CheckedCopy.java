package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A glTF file made of checked primitives alone: one mesh for each, named by its place in the list. */
final class CheckedCopy {
    private final List<ByteBuffer> binary = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();
    private final Map<Accessor, Integer> numbers = new IdentityHashMap<>();
    private int binaryBytes;

    private CheckedCopy() {}

    static ByteBuffer of(List<Primitive> primitives, IntFunction<ByteBuffer> allocator) {
        CheckedCopy copy = new CheckedCopy();
        List<Integer> numbers = IntStream.range(0, primitives.size()).boxed().toList();
        List<String> meshes =
                numbers.stream().map(i -> copy.mesh(i, primitives.get(i))).toList();
        List<String> nodes = numbers.stream().map(i -> "{'mesh':" + i + "}").toList();
        String json = "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':" + numbers + "}],'nodes':" + nodes
                + ",'meshes':" + meshes + ",'accessors':" + copy.accessors + ",'bufferViews':" + copy.views
                + ",'buffers':[{'byteLength':" + copy.binaryBytes + "}]}";
        return Glb.join(json.replace('\'', '"'), copy.binary, allocator);
    }

    private String mesh(int number, Primitive primitive) {
        StringJoiner attributes = new StringJoiner(",", "{", "}");
        primitive.attributes().forEach((name, accessor) -> attributes.add("'" + name + "':" + add(accessor)));
        String indices = primitive
                .indices()
                .map(accessor -> ",'indices':" + add(accessor))
                .orElse("");
        return "{'name':'" + number + "','primitives':[{'mode':" + primitive.mode() + ",'attributes':" + attributes
                + indices + "}]}";
    }

    /** Primitives that share an accessor share it here too, and Assimp picks out the vertices that each one uses. */
    private int add(Accessor accessor) {
        return numbers.computeIfAbsent(accessor, this::append);
    }

    private int append(Accessor accessor) {
        int number = accessors.size();
        int length = accessor.bytes().limit();
        int padding = -length & 3;
        views.add("{'buffer':0,'byteOffset':" + binaryBytes + ",'byteLength':" + length + "}");
        accessors.add("{'bufferView':" + number + ",'count':" + accessor.count() + ",'type':'" + accessor.type()
                + "','componentType':" + accessor.componentType() + "}");
        binary.add(accessor.bytes());
        binary.add(ByteBuffer.allocate(padding));
        binaryBytes += length + padding;
        return number;
    }
}
