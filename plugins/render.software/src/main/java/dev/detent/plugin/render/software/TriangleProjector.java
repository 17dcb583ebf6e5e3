package dev.detent.plugin.render.software;

import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix3f;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The vertex stage: transforms instances to clip space, clips their triangles at the near plane, and rasterizes them.
 */
final class TriangleProjector {
    private final Matrix4dc viewProjection;
    private final FrustumIntersection frustum;
    private final DepthBuffer target;
    private final boolean cullBackFaces;

    TriangleProjector(Matrix4dc viewProjection, DepthBuffer target, boolean cullBackFaces) {
        this.viewProjection = viewProjection;
        this.target = target;
        this.cullBackFaces = cullBackFaces;
        frustum = new FrustumIntersection(new Matrix4f(viewProjection), false);
    }

    void draw(List<PreparedDraw> draws) {
        Matrix4f transform = new Matrix4f();
        Vector4f tint = new Vector4f();
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        for (PreparedDraw prepared : draws) {
            Draw draw = prepared.draw();
            Batch batch = draw.batch();
            Mesh mesh = batch.mesh();
            for (int i = draw.first(); i < draw.first() + draw.count(); i++) {
                batch.transform(i, transform)
                        .transformAab(mesh.bounds().min(), mesh.bounds().max(), min, max);
                if (frustum.testAab(min, max)) {
                    double[][] vertices = project(
                            mesh,
                            transform,
                            batch.color(i, tint).mul(batch.material().baseColor()));
                    for (IntBuffer indices = mesh.indices(); indices.hasRemaining(); ) {
                        clip(prepared, vertices[indices.get()], vertices[indices.get()], vertices[indices.get()]);
                    }
                }
            }
        }
    }

    private double[][] project(Mesh mesh, Matrix4fc transform, Vector4fc tint) {
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = mesh.normals();
        FloatBuffer tangents = mesh.tangents();
        FloatBuffer[] texCoords = {mesh.texCoords(0), mesh.texCoords(1)};
        FloatBuffer colors = mesh.colors();
        Matrix3f normalTransform = transform.normal(new Matrix3f());
        Vector3f position = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f tangent = new Vector3f();
        Vector4d clip = new Vector4d();
        double[][] vertices = new double[mesh.vertexCount()][VertexLayout.SIZE];
        for (double[] vertex : vertices) {
            transform.transformPosition(positions.get(), positions.get(), positions.get(), position);
            normalTransform
                    .transform(normals.get(), normals.get(), normals.get(), normal)
                    .normalize();
            viewProjection.transform(position.x, position.y, position.z, 1, clip);
            for (int i = 0; i < 4; i++) {
                vertex[VertexLayout.X + i] = clip.get(i);
                vertex[VertexLayout.COLOR + i] = tint.get(i) * (colors.hasRemaining() ? colors.get() : 1);
            }
            for (int i = 0; i < 3; i++) {
                vertex[VertexLayout.POSITION + i] = position.get(i);
                vertex[VertexLayout.NORMAL + i] = normal.get(i);
            }
            if (tangents.hasRemaining()) {
                transform
                        .transformDirection(tangents.get(), tangents.get(), tangents.get(), tangent)
                        .normalize();
                for (int i = 0; i < 3; i++) {
                    vertex[VertexLayout.TANGENT + i] = tangent.get(i);
                }
                vertex[VertexLayout.TANGENT + 3] = tangents.get() * Math.signum(transform.determinant3x3());
            }
            for (int i = 0; i < 2 * texCoords.length; i++) {
                vertex[VertexLayout.TEX_COORDS + i] = texCoords[i / 2].hasRemaining() ? texCoords[i / 2].get() : 0;
            }
        }
        return vertices;
    }

    private void clip(PreparedDraw prepared, double[] a, double[] b, double[] c) {
        if (nearPlaneDistance(a) >= 0 && nearPlaneDistance(b) >= 0 && nearPlaneDistance(c) >= 0) {
            rasterize(prepared, a, b, c);
            return;
        }
        List<double[]> kept = new ArrayList<>();
        double[] from = c;
        for (double[] to : List.of(a, b, c)) {
            if ((nearPlaneDistance(from) >= 0) != (nearPlaneDistance(to) >= 0)) {
                kept.add(VertexLayout.lerp(
                        from, to, nearPlaneDistance(from) / (nearPlaneDistance(from) - nearPlaneDistance(to))));
            }
            if (nearPlaneDistance(to) >= 0) {
                kept.add(to);
            }
            from = to;
        }
        for (int i = 2; i < kept.size(); i++) {
            rasterize(prepared, kept.get(0), kept.get(i - 1), kept.get(i));
        }
    }

    private void rasterize(PreparedDraw prepared, double[] a, double[] b, double[] c) {
        ScreenTriangle triangle = new ScreenTriangle(prepared, a, b, c, target.width(), target.height());
        if (triangle.hasArea()
                && (!cullBackFaces || triangle.isFront() || prepared.material().isDoubleSided())) {
            target.rasterize(triangle);
        }
    }

    private static double nearPlaneDistance(double[] vertex) {
        return vertex[VertexLayout.Z] + vertex[VertexLayout.W];
    }
}
