package dev.detent.render.statistics;

import dev.detent.assets.Assets;
import dev.detent.render.RenderStatistics;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Times the parts of each frame, and formats the text of the statistics overlay that F3 shows. */
public final class StatisticsOverlay {
    private static final double MEGABYTE = 1 << 20;

    private final Assets assets;
    private final RecentDurations pictures = new RecentDurations();
    private final RecentDurations ticks = new RecentDurations();
    private final RecentDurations draws = new RecentDurations();
    private long frame;
    private long frameStart;
    private long presentationStart;
    private boolean presented;
    private long drawStart;

    public StatisticsOverlay(Assets assets) {
        this.assets = assets;
    }

    public void frameStarted() {
        frame++;
        frameStart = System.nanoTime();
    }

    public void presentationStarted() {
        long now = System.nanoTime();
        if (presented) {
            pictures.add(now - presentationStart);
        }
        presented = true;
        presentationStart = now;
    }

    /** Call it as each frame ends. */
    public void ticksEnded() {
        ticks.add(System.nanoTime() - frameStart);
    }

    /** Call it before taking a snapshot. */
    public void drawStarted() {
        drawStart = System.nanoTime();
    }

    /** Call it when the renderer has returned. */
    public void drawEnded() {
        draws.add(System.nanoTime() - drawStart);
    }

    /** The overlay's text. The rows are padded to the same length, so that their background is a rectangle. */
    public String text(String backend, RenderStatistics counts) {
        Assets.Statistics cache = assets.statistics();
        double pictureMillis = pictures.meanMillis();
        List<String> rows = List.of(
                row("frame   %,d on %s, %.0f a second", frame, backend, pictureMillis > 0 ? 1000 / pictureMillis : 0),
                row(
                        "time    %.1f ms, worst %.1f; tick %.1f, draw %.1f",
                        pictureMillis, pictures.worstMillis(), ticks.meanMillis(), draws.meanMillis()),
                row(
                        "in view %,d of %,d; %,d triangles",
                        counts.visibleInstances(), counts.instances(), counts.triangles()),
                row("draws   %,d, and %,d for shadows", counts.draws(), counts.shadowDraws()),
                row("device  %,d objects; %,.1f kB sent", counts.residentObjects(), counts.uploadedBytes() / 1024.0),
                row(
                        "models  %.1f MB in use, %.1f idle, of %.0f",
                        cache.bytesInUse() / MEGABYTE, cache.bytesIdle() / MEGABYTE, cache.maxBytes() / MEGABYTE),
                row("        loads %,d; hits %,d; evictions %,d", cache.loads(), cache.hits(), cache.evictions()));
        int length = rows.stream().mapToInt(String::length).max().orElse(0);
        return rows.stream().map(row -> row + " ".repeat(length - row.length())).collect(Collectors.joining("\n"));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of every runtime.
    private static String row(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    /** A ring buffer of the latest sixty measurements. */
    static final class RecentDurations {
        private static final double NANOS_PER_MILLI = 1e6;

        private final long[] nanos = new long[60];
        private long count;

        void add(long duration) {
            nanos[(int) (count++ % nanos.length)] = duration;
        }

        double meanMillis() {
            return count == 0 ? 0 : Arrays.stream(nanos).sum() / NANOS_PER_MILLI / Math.min(count, nanos.length);
        }

        double worstMillis() {
            return Arrays.stream(nanos).max().orElse(0) / NANOS_PER_MILLI;
        }
    }
}
