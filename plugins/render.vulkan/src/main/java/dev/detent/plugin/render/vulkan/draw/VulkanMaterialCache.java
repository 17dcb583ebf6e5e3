package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanImage;
import dev.detent.plugin.render.vulkan.device.VulkanImageSpec;
import dev.detent.plugin.render.vulkan.pipeline.DescriptorSetLayout;
import dev.detent.plugin.render.vulkan.pipeline.DescriptorSetLayout.SampledImage;
import dev.detent.render.gpu.Residents;
import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.TextureLimit;
import dev.detent.render.gpu.TextureSlot;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.vulkan.VK10;

/** The Vulkan copies of the materials in use: their uniform buffers, images and descriptor sets. */
final class VulkanMaterialCache {
    private static final List<TextureSlot> SLOTS = List.of(TextureSlot.values());

    private final VulkanDevice device;
    private final DescriptorSetLayout layout;
    private final VulkanSamplerCache samplers;
    private final TextureLimit limit;
    private final Residents<Material, UploadedMaterial> materials;
    private final Residents<Image, UploadedImage> srgbImages;
    private final Residents<Image, UploadedImage> linearImages;

    /** Fills empty texture slots. The shader does not sample them, but Vulkan still requires an image there. */
    private final Texture blank = Texture.of(Image.ofRgba(1, 1, ByteBuffer.allocate(4)));

    private record UploadedMaterial(ResourceScope scope, long set, List<Texture> textures) {}

    private record UploadedImage(ResourceScope scope, long handle) {}

    VulkanMaterialCache(VulkanDevice device, DescriptorSetLayout layout, Consumer<String> warnings) {
        this.device = device;
        this.layout = layout;
        samplers = new VulkanSamplerCache(device);
        limit = new TextureLimit(device.physical().maxImageSize(), warnings);
        materials = new Residents<>(this::upload, copy -> device.retire(copy.scope()));
        Consumer<UploadedImage> free = image -> device.retire(image.scope());
        srgbImages = new Residents<>(image -> upload(image, TextureSlot.BASE_COLOR), free);
        linearImages = new Residents<>(image -> upload(image, TextureSlot.NORMAL), free);
    }

    /** Uploads a material and its images if needed, and marks them as used in this frame. */
    void keep(Material material) {
        List<Texture> textures = materials.use(material).textures();
        for (int slot = 0; slot < textures.size(); slot++) {
            view(slot, textures.get(slot));
        }
    }

    long descriptorSet(Material material) {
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

    /** The occlusion texture follows the slots, and is linear. */
    private long view(int slot, Texture texture) {
        return (slot < SLOTS.size() && SLOTS.get(slot).isSrgb() ? srgbImages : linearImages)
                .use(texture.image())
                .handle();
    }

    private UploadedMaterial upload(Material material) {
        List<Texture> textures = Stream.concat(
                        SLOTS.stream().map(slot -> slot.of(material)), Stream.of(material.occlusionTexture()))
                .map(texture -> texture.orElse(blank))
                .toList();
        List<SampledImage> sampled = IntStream.range(0, textures.size())
                .mapToObj(slot -> new SampledImage(view(slot, textures.get(slot)), samplers.of(textures.get(slot))))
                .toList();
        ResourceScope scope = device.newScope();
        int floats = ShaderInputs.floatsPerMaterial();
        VulkanBuffer block = VulkanBuffer.onDevice(
                device, scope, (long) floats * Float.BYTES, VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        ShaderInputs.writeMaterial(material, device.staging().uploadFloats(block, 0, floats));
        return new UploadedMaterial(scope, layout.createSet(scope, block, sampled), textures);
    }

    private UploadedImage upload(Image image, TextureSlot kind) {
        List<Image> levels = limit.mipLevels(kind, image);
        int format = kind.isSrgb() ? VK10.VK_FORMAT_R8G8B8A8_SRGB : VK10.VK_FORMAT_R8G8B8A8_UNORM;
        VulkanImageSpec spec =
                new VulkanImageSpec(format, levels.get(0).width(), levels.get(0).height(), levels.size(), 1, 1);
        ResourceScope scope = device.newScope();
        VulkanImage copy = VulkanImage.create(
                device, scope, spec, VK10.VK_IMAGE_USAGE_SAMPLED_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        device.staging().uploadImage(copy, levels);
        return new UploadedImage(scope, copy.layerView(scope, 0));
    }
}
