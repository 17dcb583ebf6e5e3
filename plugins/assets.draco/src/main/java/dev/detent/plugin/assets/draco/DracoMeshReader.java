package dev.detent.plugin.assets.draco;

import dev.detent.assets.DecodedGeometry;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a Draco mesh: its header, its connectivity, and then its groups of attributes. */
final class DracoMeshReader {
    private static final int TRIANGLE_MESH = 1;
    private static final int SEQUENTIAL = 0;
    private static final int EDGEBREAKER = 1;
    private static final int HAS_METADATA = 0x8000;
    private static final int PER_VERTEX = 0;

    private final DracoInput in;
    private final DecodeLimits limits;
    private int pointCount;

    /** Attributes whose values are stored in the same order. Without a traversal, that is the order of the points. */
    private record AttributeGroup(@Nullable MeshTraversal order, List<DracoAttribute> attributes) {}

    private DracoMeshReader(DracoInput in, DecodeLimits limits) {
        this.in = in;
        this.limits = limits;
    }

    static DecodedGeometry read(ByteBuffer data, int maxTriangles, long maxBytes) {
        try {
            return new DracoMeshReader(new DracoInput(data), new DecodeLimits(maxTriangles, maxBytes)).readMesh();
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("it is cut short", e);
        } catch (IndexOutOfBoundsException e) {
            // Almost every number in the data is an index, and Java checks each as it is used.
            throw new IllegalArgumentException("an index in it is out of range", e);
        }
    }

    private DecodedGeometry readMesh() {
        SeamedMesh seamed = readHeader() == EDGEBREAKER ? EdgebreakerReader.read(in, limits) : null;
        int[] indices = seamed == null ? readSequentialIndices() : seamed.points;
        if (seamed != null) {
            pointCount = seamed.pointCount();
        }
        int groupCount = in.unsignedByte();
        DracoInput.require(groupCount >= 1 && groupCount <= DecodeLimits.ATTRIBUTES, "it has no or too many groups");
        List<AttributeGroup> groups = new ArrayList<>();
        for (int i = 0; i < groupCount; i++) {
            groups.add(new AttributeGroup(seamed == null ? null : readTraversal(seamed), new ArrayList<>()));
        }
        readDescriptions(groups);
        return new DecodedGeometry(pointCount, IntBuffer.wrap(indices), readAttributes(groups));
    }

    /** Returns the coding of the connectivity. */
    private int readHeader() {
        DracoInput.require(in.take(5).equals(StandardCharsets.US_ASCII.encode("DRACO")), "it is no Draco data");
        String version = in.unsignedByte() + "." + in.unsignedByte();
        DracoInput.require(in.unsignedByte() == TRIANGLE_MESH, "it is no triangle mesh");
        DracoInput.require(version.equals("2.2"), "it has version " + version + ", but glTF's is 2.2");
        int coding = in.unsignedByte();
        DracoInput.require(coding == SEQUENTIAL || coding == EDGEBREAKER, "it uses an unknown coding of triangles");
        if ((in.integer(Short.BYTES) & HAS_METADATA) != 0) {
            for (int attributes = in.varint(); attributes > 0; attributes--) {
                in.varint();
                skipMetadata();
            }
            skipMetadata();
        }
        return coding;
    }

    /** Skips a tree of named values. */
    private void skipMetadata() {
        long nodes = 1;
        while (true) {
            for (int entries = in.varint(); entries > 0; entries--) {
                in.take(in.unsignedByte());
                in.block();
            }
            nodes += in.varint() - 1L;
            if (nodes == 0) {
                return;
            }
            in.take(in.unsignedByte());
        }
    }

    private int[] readSequentialIndices() {
        int corners = 3 * limits.readTriangleCount(in);
        pointCount = in.varint();
        int[] indices;
        if (in.unsignedByte() == 0) {
            indices = RansSymbols.read(in, corners, 1);
            int index = 0;
            for (int i = 0; i < corners; i++) {
                index += (indices[i] & 1) == 0 ? indices[i] >>> 1 : -(indices[i] >>> 1);
                indices[i] = index;
            }
        } else {
            int size = pointCount < 1 << 8 ? 1 : pointCount < 1 << 16 ? 2 : 4;
            boolean varints = size == 4 && pointCount < 1 << 21;
            indices = new int[corners];
            Arrays.setAll(indices, unused -> varints ? in.varint() : in.integer(size));
        }
        for (int index : indices) {
            Objects.checkIndex(index, pointCount);
        }
        return indices;
    }

    private MeshTraversal readTraversal(SeamedMesh mesh) {
        int seamSet = in.signedByte();
        CornerTable table = in.unsignedByte() == PER_VERTEX ? mesh.positions : mesh.cutTables[seamSet];
        limits.reserve(table.vertexCount);
        return new MeshTraversal(table, mesh.points, in.unsignedByte());
    }

    private void readDescriptions(List<AttributeGroup> groups) {
        int left = DecodeLimits.ATTRIBUTES;
        for (AttributeGroup group : groups) {
            int count = in.count(left, "attributes");
            DracoInput.require(count > 0, "a group has no attributes");
            left -= count;
            for (int i = 0; i < count; i++) {
                DracoAttribute attribute = new DracoAttribute(in);
                limits.reserve((long) pointCount * attribute.components());
                group.attributes().add(attribute);
            }
            group.attributes().forEach(attribute -> attribute.readCoding(in));
        }
    }

    private Map<Integer, DecodedGeometry.Attribute> readAttributes(List<AttributeGroup> groups) {
        Map<Integer, DecodedGeometry.Attribute> attributes = new HashMap<>();
        QuantizedPositions positions = null;
        for (AttributeGroup group : groups) {
            MeshTraversal order = group.order();
            int[] entriesOfPoints =
                    order == null ? IntStream.range(0, pointCount).toArray() : order.entriesOfPoints(pointCount);
            for (DracoAttribute attribute : group.attributes()) {
                attribute.readValues(in, order == null ? pointCount : order.entryCount(), order, positions);
                if (positions == null) {
                    positions = attribute.asPositions(entriesOfPoints);
                }
            }
            for (DracoAttribute attribute : group.attributes()) {
                attributes.putIfAbsent(attribute.id, attribute.finish(in, entriesOfPoints));
            }
        }
        return attributes;
    }
}
