package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A clip's keys in {@link KeyTable}s. */
public final class ClipKeys {
    /** A clip that is shorter than this counts as one pose, so that no frame can hold countless loops. */
    private static final long MIN_NANOS = 1_000_000;

    final List<TableColumns> tables = new ArrayList<>();

    private final long nanos;
    private final @Nullable RootPath rootPath;

    /** A table, and what each of its tracks sets. */
    record TableColumns(KeyTable table, List<Column> columns) {}

    /** {@code atRest} if it only repeats the default pose. */
    record Column(int start, int width, int node, ClipChannel.Property property, boolean atRest) {}

    /** The buffer makes the times compare by value, but its own hash code drops their fractions. */
    private record Timing(ClipChannel.Interpolation interpolation, int timesHash, FloatBuffer times) {}

    ClipKeys(List<KeyTrack> tracks, float seconds, @Nullable RootPath rootPath, Skeleton skeleton) {
        this.rootPath = rootPath;
        // Microseconds undo the rounding to a float, which would make a clip of 0.8 s last a frame too long.
        long rounded = 1000 * Math.round(Math.min(seconds, 1e9) * 1e6);
        nanos = rounded < MIN_NANOS ? 0 : rounded;
        Map<Timing, List<KeyTrack>> groups = new LinkedHashMap<>();
        for (KeyTrack track : tracks) {
            groups.computeIfAbsent(
                            new Timing(
                                    track.interpolation, Arrays.hashCode(track.times), FloatBuffer.wrap(track.times)),
                            timing -> new ArrayList<>())
                    .add(track);
        }
        for (List<KeyTrack> group : groups.values()) {
            List<Column> columns = new ArrayList<>();
            int start = 0;
            for (KeyTrack track : group) {
                boolean atRest = track.staysAt(skeleton.restPose, skeleton.offset(track.node, track.property));
                columns.add(new Column(start, track.width, track.node, track.property, atRest));
                start += track.width;
            }
            tables.add(new TableColumns(new KeyTable(group), columns));
        }
    }

    /** Its length. */
    public long nanos() {
        return nanos;
    }

    /** The motion that was taken out of it; null if there is none. */
    public @Nullable RootPath rootPath() {
        return rootPath;
    }
}
