package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.GpuImage;
import dev.detent.plugin.render.vulkan.device.ImageShape;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.pipeline.SetLayout;
import dev.detent.render.gpu.Residents;
import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.TextureLimit;
import dev.detent.render.gpu.TextureSlot;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VK10;

/** The GPU's copies of materials and their images. */
final class Materials {
    private static final List<TextureSlot> SLOTS = List.of(TextureSlot.values());

    private final Device device;
    private final Scope scope;
    private final Frames frames;
    private final SetLayout layout;
    private final Samplers samplers;
    private final TextureLimit limit;
    private final Residents<Material, Copy> materials;
    private final Residents<Image, View> srgbImages;
    private final Residents<Image, View> linearImages;

    /** An empty slot is not sampled, but Vulkan still wants an image in it. */
    private final Texture blank = Texture.of(Image.ofRgba(1, 1, ByteBuffer.allocate(4)));

    private record Copy(Scope scope, long set, List<Texture> textures) {}

    private record View(Scope scope, long handle) {}

    Materials(Device device, Scope scope, Frames frames, SetLayout layout, Consumer<String> warnings) {
        this.device = device;
        this.scope = scope;
        this.frames = frames;
        this.layout = layout;
        samplers = new Samplers(device, scope);
        limit = new TextureLimit(device.gpu().maxImageSize(), warnings);
        materials = new Residents<>(this::upload, copy -> frames.retire(copy.scope()));
        srgbImages =
                new Residents<>(image -> upload(image, TextureSlot.BASE_COLOR), view -> frames.retire(view.scope()));
        linearImages = new Residents<>(image -> upload(image, TextureSlot.NORMAL), view -> frames.retire(view.scope()));
    }

    /** Keeps a material and its images past the next sweep. */
    void keep(Material material) {
        List<Texture> textures = materials.use(material).textures();
        for (int slot = 0; slot < SLOTS.size(); slot++) {
            view(slot, textures.get(slot));
        }
    }

    long setOf(Material material) {
        return materials.use(material).set();
    }

    void sweep() {
        materials.sweep();
        srgbImages.sweep();
        linearImages.sweep();
    }

    int size() {
        return materials.size() + srgbImages.size() + linearImages.size();
    }

    private long view(int slot, Texture texture) {
        return (SLOTS.get(slot).isSrgb() ? srgbImages : linearImages)
                .use(texture.image())
                .handle();
    }

    private Copy upload(Material material) {
        List<Texture> textures =
                SLOTS.stream().map(slot -> slot.of(material).orElse(blank)).toList();
        List<SetLayout.Sampled> sampled = IntStream.range(0, SLOTS.size())
                .mapToObj(
                        slot -> new SetLayout.Sampled(view(slot, textures.get(slot)), samplers.of(textures.get(slot))))
                .toList();
        Scope own = scope.child();
        int floats = ShaderInputs.floatsPerMaterial();
        GpuBuffer block =
                GpuBuffer.onDevice(device, own, (long) floats * Float.BYTES, VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        ShaderInputs.writeMaterial(material, frames.staging().floats(block, 0, floats));
        return new Copy(own, layout.createSet(own, block, sampled), textures);
    }

    private View upload(Image image, TextureSlot kind) {
        List<Image> levels = limit.mipLevels(kind, image);
        int format = kind.isSrgb() ? VK10.VK_FORMAT_R8G8B8A8_SRGB : VK10.VK_FORMAT_R8G8B8A8_UNORM;
        ImageShape shape =
                new ImageShape(format, levels.get(0).width(), levels.get(0).height(), levels.size(), 1, 1);
        Scope own = scope.child();
        GpuImage copy = GpuImage.create(
                device, own, shape, VK10.VK_IMAGE_USAGE_SAMPLED_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        frames.staging().pixels(copy, levels);
        return new View(own, copy.layerView(own, 0));
    }
}
