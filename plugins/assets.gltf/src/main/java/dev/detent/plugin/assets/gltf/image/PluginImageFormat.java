package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.ImageDecoder;
import dev.detent.assets.LoadContext;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The image formats that glTF has extensions for, and that only a plugin's {@link ImageDecoder} can read. */
public enum PluginImageFormat {
    /** KTX2 with Basis Universal compression. */
    KTX2("KHR_texture_basisu", "image/ktx2", 1, "KTX 20"),
    /** WebP, for which the SDK has no plugin. */
    WEBP("EXT_texture_webp", "image/webp", 8, "WEBP");

    /** A path that means the same to every shell when it stands in double quotes. */
    private static final Pattern PLAIN_PATH = Pattern.compile("(?!-)[\\p{L}\\p{N} _.,:+()/\\\\-]+\\.(?i:glb|gltf)");

    private final String extension;
    private final String mediaType;
    private final int signatureOffset;
    private final String signature;

    PluginImageFormat(String extension, String mediaType, int signatureOffset, String signature) {
        this.extension = extension;
        this.mediaType = mediaType;
        this.signatureOffset = signatureOffset;
        this.signature = signature;
    }

    /** The name of the extension that gives a texture an image in this format. */
    public String extension() {
        return extension;
    }

    /** Its decoder, if a plugin supplies one. */
    public Optional<ImageDecoder> decoder(LoadContext context) {
        return context.imageDecoder(mediaType);
    }

    boolean hasSignature(ByteBuffer file) {
        return file.limit() >= signatureOffset + signature.length()
                && file.slice(signatureOffset, signature.length()).equals(StandardCharsets.US_ASCII.encode(signature));
    }

    BadImageException withoutDecoder(Path model) {
        if (this == KTX2) {
            return new BadImageException("is a KTX2 file; add the plugin \"assets.ktx\"");
        }
        String name = PLAIN_PATH.matcher(model.toString()).matches() ? model.toString() : "MODEL.glb";
        return new BadImageException("is a WebP file, which no plugin reads; convert the model with: "
                + "npx @gltf-transform/cli png \"" + name + "\" \"" + name.substring(0, name.lastIndexOf('.'))
                + "-png.glb\" --formats webp");
    }
}
