package dev.detent.render.statistics;

import dev.detent.render.Draw;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Snapshot;

/** The draw calls, triangles and uploads of one frame. */
public record DrawStatistics(
        int instances,
        int visibleInstances,
        long triangles,
        int draws,
        int shadowDraws,
        int residentObjects,
        long uploadedBytes)
        implements RenderStatistics {
    /** The statistics before the first frame. */
    public static final DrawStatistics NONE = new DrawStatistics(0, 0, 0, 0, 0, 0, 0);

    /** A copy in which the counts that come from a snapshot are replaced. */
    public DrawStatistics withSnapshot(Snapshot snapshot, int allInstances, int instancesInView) {
        long drawnTriangles = 0;
        for (Draw draw : snapshot.draws()) {
            drawnTriangles += (long) draw.count() * draw.batch().mesh().triangleCount();
        }
        return new DrawStatistics(
                allInstances,
                instancesInView,
                drawnTriangles,
                snapshot.draws().size(),
                snapshot.shadowDraws().size() * snapshot.shadowMaps().size(),
                residentObjects,
                uploadedBytes);
    }

    /** A copy in which the counts that come from the renderer are replaced. */
    public DrawStatistics withRenderer(int objects, long bytes) {
        return new DrawStatistics(instances, visibleInstances, triangles, draws, shadowDraws, objects, bytes);
    }
}
