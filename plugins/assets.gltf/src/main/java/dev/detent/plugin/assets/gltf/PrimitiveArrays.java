package dev.detent.plugin.assets.gltf;

/**
 * A primitive's triangles while they are posed, in the layout of {@link dev.detent.assets.Mesh}. Normals and tangents
 * may be empty. {@code sources} has each vertex's element in the primitive's accessors.
 */
@SuppressWarnings("ArrayRecordComponent") // They are changed in place, and never compared.
record PrimitiveArrays(int[] corners, int[] sources, float[] positions, float[] normals, float[] tangents) {}
