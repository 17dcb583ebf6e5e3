package dev.detent.plugin.render.software;

import dev.detent.render.Overlay;
import dev.detent.render.Snapshot;
import dev.detent.render.Srgb;
import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.joml.Vector4d;

/** Draws the overlay's lines and rectangles onto the finished sRGB pixels. */
final class SoftwareOverlayPass {
    private final Snapshot snapshot;
    private final int[] pixels;

    SoftwareOverlayPass(Snapshot snapshot, int[] pixels) {
        this.snapshot = snapshot;
        this.pixels = pixels;
    }

    void draw(Overlay overlay) {
        FloatBuffer lines = FloatBuffer.allocate(overlay.lineCount() * Overlay.FLOATS_PER_LINE);
        overlay.copyLines(lines);
        for (lines.flip(); lines.hasRemaining(); ) {
            Vector4d from = project(next(lines));
            Vector3f color = next(lines);
            line(from, project(next(lines)), ScanlineBand.toSrgb(color.lerp(next(lines), 0.5f)));
        }
        FloatBuffer rectangles = FloatBuffer.allocate(overlay.rectangleCount() * Overlay.FLOATS_PER_RECTANGLE);
        overlay.copyRectangles(rectangles);
        for (rectangles.flip(); rectangles.hasRemaining(); ) {
            rectangle(rectangles);
        }
    }

    /** Draws a line. Clipping it to the four sides of the view also removes any part behind the eye. */
    private void line(Vector4d from, Vector4d to, int argb) {
        for (int side = 0; side < 4; side++) {
            double fromInside = from.w + (side < 2 ? 1 : -1) * from.get(side % 2);
            double toInside = to.w + (side < 2 ? 1 : -1) * to.get(side % 2);
            if (fromInside < 0 && toInside < 0) {
                return;
            } else if (fromInside < 0) {
                from.lerp(to, fromInside / (fromInside - toInside));
            } else if (toInside < 0) {
                to.lerp(from, toInside / (toInside - fromInside));
            }
        }
        Vector4d span = toPixels(to).sub(toPixels(from));
        double steps = Math.min(Math.max(Math.abs(span.x), Math.abs(span.y)), snapshot.width() + snapshot.height());
        for (int step = 0; step < steps; step++) {
            int x = (int) Math.max(0, Math.min(snapshot.width() - 1, from.x + span.x * step / steps));
            int y = (int) Math.max(0, Math.min(snapshot.height() - 1, from.y + span.y * step / steps));
            pixels[y * snapshot.width() + x] = argb;
        }
    }

    private void rectangle(FloatBuffer values) {
        int left = (int) values.get();
        int top = (int) values.get();
        int right = (int) values.get();
        int bottom = (int) values.get();
        Vector3f color = next(values);
        float alpha = values.get();
        Vector3f under = new Vector3f();
        for (int y = top; y < bottom; y++) {
            for (int at = y * snapshot.width() + left; at < y * snapshot.width() + right; at++) {
                under.set(channel(pixels[at], 16), channel(pixels[at], 8), channel(pixels[at], 0));
                pixels[at] = ScanlineBand.toSrgb(under.lerp(color, alpha));
            }
        }
    }

    private Vector4d project(Vector3f point) {
        return new Vector4d(point, 1).mul(snapshot.viewProjection());
    }

    private Vector4d toPixels(Vector4d clip) {
        return clip.div(clip.w)
                .add(1, -1, 0, 0)
                .mul(new Vector4d(snapshot.width() / 2.0, snapshot.height() / -2.0, 1, 1));
    }

    private static Vector3f next(FloatBuffer values) {
        return new Vector3f(values.get(), values.get(), values.get());
    }

    private static float channel(int argb, int shift) {
        return Srgb.toLinear((argb >> shift) & 0xff);
    }
}
