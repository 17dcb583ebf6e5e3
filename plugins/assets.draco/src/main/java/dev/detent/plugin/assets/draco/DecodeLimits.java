package dev.detent.plugin.assets.draco;

/** Checks each count in a mesh's data before anything of that size is allocated. */
final class DecodeLimits {
    /** The most attributes, groups of attributes, and sets of seams. */
    static final int ATTRIBUTES = 64;

    static final int COMPONENTS = 16;

    private final int maxTriangles;
    private final long maxBytes;
    private long bytes;

    DecodeLimits(int maxTriangles, long maxBytes) {
        this.maxTriangles = maxTriangles;
        // Then every size fits an int.
        this.maxBytes = Math.min(maxBytes, 1 << 30);
    }

    int readTriangleCount(DracoInput in) {
        int triangles = in.count(maxTriangles, "triangles");
        DracoInput.require(triangles > 0, "it has no triangles");
        reserve(3L * triangles);
        return triangles;
    }

    void reserve(long numbers) {
        bytes += Integer.BYTES * numbers;
        if (bytes > maxBytes) {
            throw new IllegalArgumentException("it decodes past the limit of " + maxBytes + " bytes");
        }
    }
}
