package dev.detent.plugin.render.vulkan.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanImageSpec;
import dev.detent.plugin.render.vulkan.device.VulkanResourceState;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;
import org.lwjgl.vulkan.VkViewport;

/** A render pass that clears and draws a colour image, a depth image or both. The caller transitions their layouts. */
public final class VulkanRenderPass {
    /** The format to pass for an attachment that the pass does not have. */
    public static final int NO_ATTACHMENT = VK10.VK_FORMAT_UNDEFINED;

    private final VulkanDevice device;
    private final boolean hasColor;
    private final int samples;
    private final long handle;

    /** A framebuffer with its size. */
    public record Framebuffer(long handle, int width, int height) {}

    /** The depth image is stored only in a pass without colour, which is the shadow pass. */
    VulkanRenderPass(VulkanDevice device, int colorFormat, int depthFormat, int samples) {
        this.device = device;
        this.samples = samples;
        hasColor = colorFormat != NO_ATTACHMENT;
        try (MemoryStack stack = stackPush()) {
            VkAttachmentDescription.Buffer images = VkAttachmentDescription.calloc(2, stack);
            VkSubpassDescription.Buffer subpass = VkSubpassDescription.calloc(1, stack);
            if (hasColor) {
                subpass.colorAttachmentCount(1)
                        .pColorAttachments(VkAttachmentReference.calloc(1, stack)
                                .layout(VulkanResourceState.COLOR_TARGET.layout()));
                describe(images.get(), colorFormat, VulkanResourceState.COLOR_TARGET, true);
            }
            if (depthFormat != NO_ATTACHMENT) {
                subpass.pDepthStencilAttachment(VkAttachmentReference.calloc(stack)
                        .set(images.position(), VulkanResourceState.DEPTH_TARGET.layout()));
                describe(images.get(), depthFormat, VulkanResourceState.DEPTH_TARGET, !hasColor);
            }
            VkRenderPassCreateInfo info = VkRenderPassCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(images.flip())
                    .pSubpasses(subpass);
            handle = device.create(device.scope(), info, VK10::vkCreateRenderPass, VK10::vkDestroyRenderPass);
        }
    }

    /** Creates a framebuffer from the views of the attachments, colour first. */
    public Framebuffer createFramebuffer(ResourceScope scope, VulkanImageSpec spec, long... views) {
        try (MemoryStack stack = stackPush()) {
            VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(handle)
                    .pAttachments(stack.longs(views))
                    .width(spec.width())
                    .height(spec.height())
                    .layers(1);
            return new Framebuffer(
                    device.create(scope, info, VK10::vkCreateFramebuffer, VK10::vkDestroyFramebuffer),
                    spec.width(),
                    spec.height());
        }
    }

    /** Begins the pass. It clears to the given colour, or to black if that is null. */
    public void begin(VkCommandBuffer commands, Framebuffer target, @Nullable Vector3fc color) {
        try (MemoryStack stack = stackPush()) {
            VkClearValue.Buffer clear = VkClearValue.calloc(2, stack);
            if (color != null) {
                clear.get(0).color().float32(stack.floats(color.x(), color.y(), color.z(), 1));
            }
            // The scene's depths are reversed, and a shadow map's are not.
            clear.get(hasColor ? 1 : 0).depthStencil().depth(hasColor ? 0 : 1);
            VkRect2D.Buffer area = VkRect2D.calloc(1, stack);
            area.extent().set(target.width(), target.height());
            VkRenderPassBeginInfo info = VkRenderPassBeginInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(handle)
                    .framebuffer(target.handle())
                    .renderArea(area.get(0))
                    .pClearValues(clear);
            VK10.vkCmdBeginRenderPass(commands, info, VK10.VK_SUBPASS_CONTENTS_INLINE);
            VK10.vkCmdSetScissor(commands, 0, area);
            VK10.vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack)
                            .width(target.width())
                            .height(target.height())
                            .maxDepth(1));
        }
    }

    long handle() {
        return handle;
    }

    boolean hasColor() {
        return hasColor;
    }

    int samples() {
        return samples;
    }

    private void describe(VkAttachmentDescription image, int format, VulkanResourceState state, boolean stored) {
        image.format(format)
                .samples(samples)
                .loadOp(VK10.VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(stored ? VK10.VK_ATTACHMENT_STORE_OP_STORE : VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE)
                .stencilLoadOp(VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .stencilStoreOp(VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE)
                .initialLayout(state.layout())
                .finalLayout(state.layout());
    }
}
