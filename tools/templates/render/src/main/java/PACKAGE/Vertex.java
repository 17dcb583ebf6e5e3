package {{package}};

import org.joml.Vector3fc;
import org.joml.Vector4dc;

/** A corner of a triangle: its place in clip space, its normal in the world, and its linear colour. */
record Vertex(Vector4dc clip, Vector3fc normal, Vector3fc color) {}
