package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineCache;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineKey;
import dev.detent.render.Overlay;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the overlay's lines and rectangles on top of the scene. */
public final class VulkanOverlayPass {
    private static final VulkanPipelineKey LINES = VulkanPipelineKey.opaqueTwoSided(StockShader.LINE, 0);
    private static final VulkanPipelineKey RECTANGLES =
            new VulkanPipelineKey(StockShader.RECTANGLE, 0, false, false, true, false);
    private static final int RECTANGLE_VERTICES = 6;

    private final GrowingVertexBuffer lines;
    private final GrowingVertexBuffer rectangles;

    /** Its buffers are allocated only when there is something to draw. */
    public VulkanOverlayPass(VulkanDevice device) {
        lines = new GrowingVertexBuffer(device);
        rectangles = new GrowingVertexBuffer(device);
    }

    public void upload(Overlay overlay) {
        if (overlay.lineCount() > 0) {
            overlay.copyLines(lines.replace(overlay.lineCount() * Overlay.FLOATS_PER_LINE));
        }
        if (overlay.rectangleCount() > 0) {
            overlay.copyRectangles(rectangles.replace(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE));
        }
    }

    /** Records the draws, within the scene's render pass. */
    public void draw(VkCommandBuffer commands, Overlay overlay, VulkanPipelineCache pipelines) {
        if (overlay.lineCount() > 0) {
            pipelines.bind(commands, LINES);
            lines.bind(commands, 0);
            VK10.vkCmdDraw(commands, 2 * overlay.lineCount(), 1, 0, 0);
        }
        if (overlay.rectangleCount() > 0) {
            pipelines.bind(commands, RECTANGLES);
            rectangles.bind(commands, 0);
            VK10.vkCmdDraw(commands, RECTANGLE_VERTICES, overlay.rectangleCount(), 0, 0);
        }
    }
}
