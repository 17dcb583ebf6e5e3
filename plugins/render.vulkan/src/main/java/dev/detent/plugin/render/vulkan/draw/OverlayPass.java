package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.pipeline.PipelineSpec;
import dev.detent.plugin.render.vulkan.pipeline.Pipelines;
import dev.detent.render.Overlay;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the debug lines and rectangles over the scene. */
public final class OverlayPass {
    private static final PipelineSpec LINES = PipelineSpec.plain(StockShader.LINE, 0);
    private static final PipelineSpec RECTANGLES = new PipelineSpec(StockShader.RECTANGLE, 0, false, false, true);
    private static final int RECTANGLE_VERTICES = 6;

    private final GrowingBuffer lines;
    private final GrowingBuffer rectangles;

    /** Takes no memory until there is something to draw. */
    public OverlayPass(Device device, Scope scope, Frames frames) {
        lines = new GrowingBuffer(device, scope, frames);
        rectangles = new GrowingBuffer(device, scope, frames);
    }

    /** Records the uploads. */
    public void upload(Overlay overlay) {
        if (overlay.lineCount() > 0) {
            overlay.copyLines(lines.replace(overlay.lineCount() * Overlay.FLOATS_PER_LINE));
        }
        if (overlay.rectangleCount() > 0) {
            overlay.copyRectangles(rectangles.replace(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE));
        }
    }

    /** Records the draws, within the scene's render pass. */
    public void draw(VkCommandBuffer commands, Overlay overlay, Pipelines pipelines) {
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
