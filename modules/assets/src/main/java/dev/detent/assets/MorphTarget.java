package dev.detent.assets;

import java.nio.FloatBuffer;
import java.util.stream.Stream;

/**
 * How far a mesh's vertices move if a morph weight is 1. Each buffer has three floats for each vertex, or is empty if
 * the target leaves that attribute alone. The buffers are like those of a {@link Mesh}. Immutable, and safe on any
 * thread.
 */
public final class MorphTarget {
    private final OffHeapCopy positions;
    private final OffHeapCopy normals;
    private final OffHeapCopy tangents;

    MorphTarget(MeshVertices.MorphOffsets offsets) {
        positions = OffHeapCopy.of(offsets.positions());
        normals = OffHeapCopy.of(offsets.normals());
        tangents = OffHeapCopy.of(offsets.tangents());
    }

    /** The offsets of the positions. */
    public FloatBuffer positions() {
        return positions.view().asFloatBuffer();
    }

    /** The offsets of the normals. */
    public FloatBuffer normals() {
        return normals.view().asFloatBuffer();
    }

    /** The offsets of the tangents' directions. */
    public FloatBuffer tangents() {
        return tangents.view().asFloatBuffer();
    }

    Stream<OffHeapCopy> arrays() {
        return Stream.of(positions, normals, tangents);
    }
}
