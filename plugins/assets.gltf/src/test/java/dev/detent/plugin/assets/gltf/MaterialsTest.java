package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialsTest extends SquareModelFixture {
    private static final String BUMPY = SQUARE.replace("'alphaMode'", "'normalTexture': {'index': 0}, 'alphaMode'");

    @Test
    void anOcclusionTextureHasItsStrengthAndItsOwnCoordinates() throws IOException {
        String occlusion = "'occlusionTexture': {'index': 0, 'texCoord': 1, 'strength': 0.25}, 'alphaMode'";

        Material material = firstPart(SQUARE.replace("'alphaMode'", occlusion)).material();

        assertThat(material.occlusionTexture().orElseThrow().texCoordSet()).isEqualTo(1);
        assertThat(material.occlusionStrength()).isEqualTo(0.25f);
    }

    @Test
    void aModelIsShownWithoutAnOcclusionTextureThatCannotBeRead() throws IOException {
        RecordingLoadContext request =
                write(SQUARE.replace("'alphaMode'", "'occlusionTexture': {'index': 1}, 'alphaMode'")
                        .replace("'sampler': 0}", "'sampler': 0}, {'source': 1}")
                        .replace("'a.png'}", "'a.png'}, {'uri': 'gone.png'}"));

        Material material = request.load().parts().get(0).material();

        assertThat(material.baseColorTexture()).isPresent();
        assertThat(material.occlusionTexture()).isEmpty();
        assertThat(request.warnings()).singleElement().asString().contains("occlusion textures", "gone.png");
    }

    @Test
    void everyTextureAndFactorIsRead() throws IOException {
        Material material = firstPart(withMaterial("""
                'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}, 'metallicRoughnessTexture': {'index': 0},
                 'metallicFactor': 0.25, 'roughnessFactor': 0.75},
                'normalTexture': {'index': 0, 'scale': 2}, 'emissiveTexture': {'index': 0},
                'emissiveFactor': [1, 0.5, 0], 'alphaMode': 'BLEND', 'doubleSided': true,
                'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}, 'KHR_materials_unlit': {}}
                """)).material();

        assertThat(material.textures())
                .hasSize(4)
                .extracting(Texture::image)
                .containsOnly(material.textures().get(0).image());
        assertThat(List.of(material.metallic(), material.roughness(), material.normalScale()))
                .containsExactly(0.25f, 0.75f, 2f);
        assertThat(material.emissive()).isEqualTo(new Vector3f(4, 2, 0));
        assertThat(material.alphaMode()).isEqualTo(Material.AlphaMode.BLEND);
        assertThat(List.of(material.isDoubleSided(), material.isUnlit())).containsOnly(true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'magFilter': 9729, 'minFilter': 9728 | true  | false | false | false
            'magFilter': 9728, 'minFilter': 9729 | false | true  | false | false
            'minFilter': 9984                    | true  | false | true  | false
            'minFilter': 9985                    | true  | true  | true  | false
            'minFilter': 9986                    | true  | false | true  | true
            'magFilter': 9728, 'minFilter': 9987 | false | true  | true  | true
            'magFilter': 9728                    | false | false | true  | true
            ``                                   | true  | true  | true  | true
            """)
    void aSamplerChoosesSmoothingAndMipmaps(
            String sampler, boolean enlarged, boolean shrunk, boolean mipmaps, boolean blended) throws IOException {
        Texture texture = firstPart(SQUARE.replace("'wrapS': 33071", sampler))
                .material()
                .textures()
                .get(0);

        assertThat(List.of(
                        texture.isSmooth(),
                        texture.isSmoothWhenShrunk(),
                        texture.hasMipmaps(),
                        texture.blendsMipmaps()))
                .containsExactly(enlarged, shrunk, mipmaps, blended);
    }

    @Test
    void aSecondTransformGetsASetOfItsOwnAndAThirdIsLeftOut() throws IOException {
        RecordingLoadContext request = write(withMaterial("""
                'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}},
                'emissiveTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [2, 3]}}},
                'normalTexture': {'index': 0, 'texCoord': 1}
                """));

        Model.Part part = request.load().parts().get(0);

        assertThat(part.material().textures()).extracting(Texture::texCoordSet).containsExactly(0, 1);
        assertThat(part.mesh().texCoords(0).limit(2)).isEqualTo(FloatBuffer.wrap(new float[] {0, 1}));
        assertThat(part.mesh().texCoords(1).limit(2)).isEqualTo(FloatBuffer.wrap(new float[] {2, 4}));
        assertThat(request.warnings()).singleElement().asString().contains("a third set or transform");
    }

    @Test
    void aSetThatTheMeshLacksLeavesTheOtherInItsPlace() throws IOException {
        Mesh mesh = firstPart(withMaterial("""
                'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'texCoord': 5}},
                'emissiveTexture': {'index': 0}
                """)).mesh();

        assertThat(List.of(mesh.texCoords(0).remaining(), mesh.texCoords(1).remaining()))
                .containsExactly(0, 12);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, -1", "0, 1, 1", "NaN, 1, 1"})
    void givenTangentsAreKeptUnlessTheyHaveNoDirection(float givenY, float x, float sign) throws IOException {
        ByteBuffer more =
                ByteBuffer.allocate(176).order(ByteOrder.LITTLE_ENDIAN).put(buffer);
        for (int vertex = 0; vertex < 4; vertex++) {
            more.putFloat(64 + 12 * vertex + 8, 1)
                    .putFloat(112 + 16 * vertex + 4, givenY)
                    .putFloat(112 + 16 * vertex + 12, -1);
        }
        Files.write(folder.resolve("a.bin"), more.array());
        String accessors = "true}, {'byteOffset': 64, " + POSITIONS + "}, {'byteOffset': 112, "
                + POSITIONS.replace("VEC3", "VEC4");

        Mesh mesh = firstPart(BUMPY.replace("'byteLength': 64", "'byteLength': 176")
                        .replace("true", accessors)
                        .replace("'POSITION': 0", "'POSITION': 0, 'NORMAL': 3, 'TANGENT': 4"))
                .mesh();

        assertThat(mesh.tangents().get(0)).isCloseTo(x, within(1e-6f));
        assertThat(mesh.tangents().get(3)).isEqualTo(sign);
    }

    @Test
    void aPrimitiveWithNoMaterialIsALitGrey() throws IOException {
        Material material = firstPart(SQUARE.replace(", 'material': 0", "")).material();

        assertThat(material.isUnlit()).isFalse();
        assertThat(material.metallic()).isZero();
        assertThat(material.baseColor().x()).isEqualTo(0.6f);
    }

    private static String withMaterial(String members) {
        return SQUARE.replaceFirst("'materials': .*", "'materials': [{" + members + "}],");
    }
}
