package {{package}};

import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.joml.Vector4f;

/** Draws each snapshot from scratch, and keeps nothing but the last picture. */
final class RasterRenderer implements Renderer {
    private Canvas last;

    @Override
    public void draw(Snapshot snapshot) {
        Canvas canvas = new Canvas(snapshot);
        for (Draw draw : snapshot.draws()) {
            Batch batch = draw.batch();
            Surface surface = new Surface(batch, snapshot);
            IntBuffer indices = batch.mesh().indices();
            for (int instance = draw.first(); instance < draw.first() + draw.count(); instance++) {
                Vertex[] vertices = vertices(batch, instance, snapshot);
                for (int i = 0; i < indices.limit(); i += 3) {
                    canvas.fill(
                            vertices[indices.get(i)],
                            vertices[indices.get(i + 1)],
                            vertices[indices.get(i + 2)],
                            surface);
                }
            }
        }
        last = canvas;
    }

    @Override
    public Picture read() {
        if (last == null) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        return last.toPicture();
    }

    private static Vertex[] vertices(Batch batch, int instance, Snapshot snapshot) {
        Matrix4f toWorld = batch.transform(instance, new Matrix4f());
        Matrix4f toClip = snapshot.viewProjection().mul(toWorld, new Matrix4f());
        Matrix3f normalToWorld = toWorld.normal(new Matrix3f());
        Vector4f tint = batch.color(instance, new Vector4f()).mul(batch.material().baseColor());
        Mesh mesh = batch.mesh();
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = mesh.normals();
        FloatBuffer colors = mesh.colors();
        Vertex[] vertices = new Vertex[mesh.vertexCount()];
        for (int i = 0; i < vertices.length; i++) {
            Vector3f color = colors.limit() == 0 ? new Vector3f(1) : vector(colors, 4 * i);
            vertices[i] = new Vertex(
                    new Vector4d(vector(positions, 3 * i), 1).mul(toClip),
                    vector(normals, 3 * i).mul(normalToWorld).normalize(),
                    color.mul(tint.x, tint.y, tint.z));
        }
        return vertices;
    }

    private static Vector3f vector(FloatBuffer floats, int start) {
        return new Vector3f(floats.get(start), floats.get(start + 1), floats.get(start + 2));
    }
}
