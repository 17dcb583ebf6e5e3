package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.render.gpu.StockShader;
import dev.detent.render.gpu.TextureSlot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;

/** A backend that asks for no optional input must find only the inputs that its layouts have. */
class OptionalShaderInputsTest {
    private static final Pattern INPUT = Pattern.compile("set=\\d+,binding=\\d+|location=\\d+(?=\\)in)");

    @Test
    void theShadersDeclareAnOptionalInputOnlyInAVariantThatAsksForIt() {
        Texture texture = Texture.of(Image.ofRgba(1, 1, ByteBuffer.allocate(4)));
        Material occluded = Material.builder().occlusionTexture(texture).build();
        Mesh morphed = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0)
                .addMorphTarget(new float[9], new float[0], new float[0])
                .build();
        int plain = StockShader.surfaceVariant(occluded, true);
        int opted = StockShader.withDeformation(StockShader.withOcclusion(plain, occluded), morphed);
        List<String> required = new ArrayList<>(List.of("set=0,binding=0", "set=0,binding=1"));
        IntStream.rangeClosed(0, 4).forEach(binding -> required.add("set=1,binding=" + binding));
        IntStream.rangeClosed(0, 8).forEach(location -> required.add("location=" + location));

        assertThat(TextureSlot.values()).hasSize(4);
        assertThat(inputs(StockShader.SURFACE::vulkanSource)).hasSameElementsAs(required);
        assertThat(inputs(StockShader.SHADOW::vulkanSource)).isSubsetOf(required);
        assertThat(inputs(stage -> StockShader.SURFACE.vulkanSource(stage, plain)))
                .hasSameElementsAs(required);
        assertThat(inputs(stage -> StockShader.SURFACE.vulkanSource(stage, opted)))
                .filteredOn(input -> !required.contains(input))
                .containsExactlyInAnyOrder("set=1,binding=5", "set=2,binding=0", "set=3,binding=0", "location=9");
    }

    private static List<String> inputs(Function<StockShader.Stage, String> source) {
        return Stream.of(StockShader.Stage.values())
                .flatMap(stage -> INPUT.matcher(preprocess(source.apply(stage)).replace(" ", ""))
                        .results())
                .map(match -> match.group())
                .toList();
    }

    private static String preprocess(String source) {
        long compiler = Shaderc.shaderc_compiler_initialize();
        long result = Shaderc.shaderc_compile_into_preprocessed_text(
                compiler, source, Shaderc.shaderc_vertex_shader, "stock", "main", 0);
        try {
            return MemoryUtil.memUTF8(Shaderc.shaderc_result_get_bytes(result));
        } finally {
            Shaderc.shaderc_result_release(result);
            Shaderc.shaderc_compiler_release(compiler);
        }
    }
}
