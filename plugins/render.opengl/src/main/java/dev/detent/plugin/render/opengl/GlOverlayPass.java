package dev.detent.plugin.render.opengl;

import dev.detent.render.Overlay;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.opengl.GL33C;

/** Draws the overlay's lines and rectangles on top of the bound framebuffer. */
final class GlOverlayPass {
    private static final int VERTICES_PER_RECTANGLE = 6;

    private final GlShaderVariants lineProgram = new GlShaderVariants(StockShader.LINE);
    private final GlShaderVariants rectangleProgram = new GlShaderVariants(StockShader.RECTANGLE);
    private final GlStreamBuffer buffer = new GlStreamBuffer(GL33C.GL_ARRAY_BUFFER);
    private final int lineArray = createVertexArray(buffer, 3, 0);
    private final int rectangleArray = createVertexArray(buffer, 4, 1);

    void draw(Overlay overlay) {
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        GL33C.glEnable(GL33C.GL_BLEND);
        if (overlay.lineCount() > 0) {
            buffer.write(overlay.lineCount() * Overlay.FLOATS_PER_LINE, overlay::copyLines);
            lineProgram.use(0);
            GL33C.glBindVertexArray(lineArray);
            GL33C.glDrawArrays(GL33C.GL_LINES, 0, 2 * overlay.lineCount());
        }
        if (overlay.rectangleCount() > 0) {
            buffer.write(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE, overlay::copyRectangles);
            rectangleProgram.use(0);
            GL33C.glBindVertexArray(rectangleArray);
            GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLES, 0, VERTICES_PER_RECTANGLE, overlay.rectangleCount());
        }
    }

    private static int createVertexArray(GlStreamBuffer buffer, int floats, int divisor) {
        int array = GL33C.glGenVertexArrays();
        int bytes = floats * Float.BYTES;
        GL33C.glBindVertexArray(array);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer.name());
        for (int location = 0; location < 2; location++) {
            GL33C.glEnableVertexAttribArray(location);
            GL33C.glVertexAttribPointer(location, floats, GL33C.GL_FLOAT, false, 2 * bytes, (long) location * bytes);
            GL33C.glVertexAttribDivisor(location, divisor);
        }
        return array;
    }
}
