package dev.detent.render.figures;

import dev.detent.render.Draw;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Snapshot;
import dev.detent.render.batch.BatchView;

/** The counts of one frame. */
public record Counts(
        int instances,
        int visibleInstances,
        long triangles,
        int draws,
        int shadowDraws,
        int residentObjects,
        long uploadedBytes)
        implements RenderStatistics {
    /** Before the first frame. */
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0);

    /** These counts, with all that a snapshot can tell replaced. */
    public Counts with(Snapshot snapshot, int allInstances) {
        int visible = 0;
        long drawnTriangles = 0;
        for (Draw draw : snapshot.draws()) {
            visible += draw.batch() instanceof BatchView view && !view.counted() ? 0 : draw.count();
            drawnTriangles += (long) draw.count() * draw.batch().mesh().triangleCount();
        }
        return new Counts(
                allInstances,
                visible,
                drawnTriangles,
                snapshot.draws().size(),
                snapshot.shadowDraws().size() * snapshot.shadowMaps().size(),
                residentObjects,
                uploadedBytes);
    }

    /** These counts, with those of the renderer replaced. */
    public Counts withDevice(int objects, long bytes) {
        return new Counts(instances, visibleInstances, triangles, draws, shadowDraws, objects, bytes);
    }
}
