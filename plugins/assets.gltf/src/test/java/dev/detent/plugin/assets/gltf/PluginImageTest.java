package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.assets.Image;
import dev.detent.assets.ImageDecoder;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Textures in formats that only a plugin can decode. */
class PluginImageTest extends SquareModelFixture {
    private static final String WITH_FALLBACK = SQUARE.replace("'a.png'}", "'a.png'}, {'uri': 'b'}")
            .replace("'source': 0", "'source': 0, 'extensions': {'NAME': {'source': 1}}");
    private static final String OPTIONAL = WITH_FALLBACK.replace("'source': 0, ", "");
    private static final String REQUIRED = OPTIONAL.replace("'scenes'", "'extensionsRequired': ['NAME'], 'scenes'");
    private static final String KTX2 = "KHR_texture_basisu";
    private static final String WEBP = "EXT_texture_webp";

    /** A context with a decoder whose images claim a width, and are then 3 pixels wide or damaged. */
    private record DecodingRequest(Path file, String mediaType, int width, boolean damaged)
            implements LoadContext, ImageDecoder {
        @Override
        public void warn(String message) {}

        @Override
        public Optional<ImageDecoder> imageDecoder(String wanted) {
            return wanted.equals(mediaType) ? Optional.of(this) : Optional.empty();
        }

        @Override
        public PixelSize size(ByteBuffer image) {
            return new PixelSize(width, 1);
        }

        @Override
        public Image decode(ByteBuffer image) {
            if (damaged) {
                throw new IllegalArgumentException("it is torn");
            }
            return Image.ofRgba(3, 1, ByteBuffer.allocate(12));
        }

        Model load() throws IOException {
            return new GltfLoader().loadModel(this);
        }
    }

    @ParameterizedTest
    @CsvSource({KTX2 + ", image/ktx2", WEBP + ", image/webp"})
    void aPluginsImageIsPreferredAndTheFallbackIsUsedWithoutIt(String extension, String type) throws IOException {
        RecordingLoadContext plain = write(WITH_FALLBACK, extension);

        assertThat(textureWidth(plain.load())).isEqualTo(1);
        assertThat(textureWidth(new DecodingRequest(plain.file(), type, 3, false).load()))
                .isEqualTo(3);
        assertThat(plain.warnings()).isEmpty();
    }

    @Test
    void aRequiredImageThatNothingReadsIsAnErrorThatSaysWhatToDo() throws IOException {
        assertRefused(write(REQUIRED, KTX2), "image \"b\" is a KTX2 file; add the plugin \"assets.ktx\"");
        assertRefused(write(REQUIRED, WEBP), "npx @gltf-transform/cli png \"");
        assertRefused(write(SQUARE.replace("a.png", "b")), "-png.glb\" --formats webp");
    }

    @Test
    void theCommandLeavesOutANameThatAShellWouldExpand() throws IOException {
        Path file = Files.move(write(REQUIRED, WEBP).file(), folder.resolve("$HOME.gltf"));

        assertRefused(new RecordingLoadContext(file), "png \"MODEL.glb\" \"MODEL-png.glb\"");
    }

    @Test
    void anOptionalImageThatNothingReadsIsLeftOutWithAWarning() throws IOException {
        RecordingLoadContext request = write(OPTIONAL, WEBP);

        assertThat(request.load().parts().get(0).material().baseColorTexture()).isEmpty();
        assertThat(request.warnings()).singleElement().asString().contains(WEBP);
    }

    @Test
    void nodesAndClipsNeedNoDecoder() throws IOException {
        assertThat(new GltfLoader().loadAnimations(write(REQUIRED, KTX2)).nodes())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"3, image \"b\" cannot be decoded: it is torn", "9000, past the limit of 8192"})
    void theSizeIsCheckedBeforeDecodingAndAFaultNamesTheImage(int width, String cause) throws IOException {
        Path file = write(REQUIRED, KTX2).file();

        assertThatThrownBy(new DecodingRequest(file, "image/ktx2", width, true)::load)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file + ":", cause);
    }

    private RecordingLoadContext write(String json, String extension) throws IOException {
        Files.writeString(folder.resolve("b"), extension.equals(KTX2) ? "?KTX 20?" : "RIFF????WEBP");
        return write(json.replace("NAME", extension));
    }

    private static int textureWidth(Model model) {
        return model.parts()
                .get(0)
                .material()
                .baseColorTexture()
                .orElseThrow()
                .image()
                .width();
    }
}
