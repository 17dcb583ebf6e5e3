package dev.detent.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.joml.Vector4i;
import org.junit.jupiter.api.Test;

/** JOML and LWJGL read a buffer through its address, so one on the heap would crash the JVM. */
class DirectBuffersTest {
    private final Mesh mesh = Mesh.builder(1, 2, 3, 2, 2, 3, 1, 3, 3)
            .texCoords(0, 1, 1, 1, 0, 0)
            .texCoordSet(1, new float[] {5, 6, 7, 8, 9, 10})
            .colors(1, 1, 1, 1, 0, 0.25f, 0.5f, 1, 1, 1, 1, 1)
            .build();

    @Test
    void jomlReadsEveryBufferOfAMesh() {
        assertThat(List.of(mesh.positions(), mesh.normals(), mesh.tangents(), mesh.texCoords(), mesh.colors()))
                .allMatch(floats -> floats.isDirect() && floats.isReadOnly())
                .extracting(FloatBuffer::order)
                .containsOnly(ByteOrder.nativeOrder());
        assertThat(mesh.indices()).matches(Buffer::isDirect).matches(Buffer::isReadOnly);

        assertThat(new Vector3f().set(0, mesh.positions())).isEqualTo(new Vector3f(1, 2, 3));
        assertThat(new Vector3f(mesh.positions().position(6))).isEqualTo(new Vector3f(1, 3, 3));
        assertThat(new Vector3f(3, mesh.normals()).z).isEqualTo(1);
        assertThat(new Vector4f(4, mesh.tangents()).distance(1, 0, 0, 1)).isZero();
        assertThat(new Vector2f(2, mesh.texCoords())).isEqualTo(new Vector2f(1, 1));
        assertThat(new Vector2f(2, mesh.texCoords(1))).isEqualTo(new Vector2f(7, 8));
        assertThat(new Vector4f(4, mesh.colors())).isEqualTo(new Vector4f(0, 0.25f, 0.5f, 1));
        assertThat(new Vector3i(mesh.indices())).isEqualTo(new Vector3i(0, 1, 2));
    }

    @Test
    void anImageIsADirectCopyWithRedInThePixelsHighestByte() {
        ByteBuffer source = ByteBuffer.allocate(20).putInt(9).putInt(0x10203040).position(4);

        Image image = Image.ofRgba(2, 2, source.order(ByteOrder.LITTLE_ENDIAN));
        source.putInt(4, 0);

        assertThat(image.rgba()).matches(Buffer::isDirect).matches(Buffer::isReadOnly);
        assertThat(new Vector4i(image.rgba()).x).isEqualTo(0x10203040);
        assertThat(new Vector4i(image.rgba().order(ByteOrder.LITTLE_ENDIAN)).x).isEqualTo(0x40302010);
        ByteBuffer dest = ByteBuffer.allocate(20).position(4);
        image.copyRgba(dest);
        assertThat(dest.flip().position(4)).isEqualTo(image.rgba());
    }

    @Test
    void anImageTakesMoreMemoryOnlyOnceItsDirectBufferIsAskedFor() {
        Image image = Image.ofRgba(2, 3, ByteBuffer.allocate(24).putInt(16, 0x10203040));
        Material material =
                Material.builder().baseColorTexture(Texture.of(image)).build();
        Model model = Model.builder()
                .add(Mesh.builder().build(), material, new Matrix4f())
                .build();

        image.copyRgba(ByteBuffer.allocate(24));
        assertThat(image.pixel(0, 2)).isEqualTo(0x10203040);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> image.pixel(2, 0));
        assertThat(model.byteSize()).isEqualTo(24);

        image.rgba();
        assertThat(model.byteSize()).isEqualTo(48);
    }
}
