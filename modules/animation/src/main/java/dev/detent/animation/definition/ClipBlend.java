package dev.detent.animation.definition;

import dev.detent.animation.sampling.ClipLibrary;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What a layer can play: clips that are mixed by a value, or else a single clip. Its <i>members</i> run in step, so
 * that all are equally far through their cycles. A <i>position</i> in it runs from 0 to {@link #period}, and for a
 * single clip it is in nanoseconds.
 */
public final class ClipBlend {
    private static final double PERIOD_OF_SEVERAL = 1e9;

    private final String name;
    private final int[] clips;
    private final float[] values;
    private final double[] lengths;
    private final double[] secondsPerPosition;
    private final double period;
    private final List<List<ClipEvent>> events;
    private final double[][] eventPositions;
    private final boolean plain;

    /**
     * {@code values} ascend. {@code eventsByClip} has those of every clip of the library, in the order of their times.
     */
    ClipBlend(String name, int[] clips, float[] values, ClipLibrary library, List<List<ClipEvent>> eventsByClip) {
        this.name = name;
        this.clips = clips;
        this.values = values;
        lengths = IntStream.of(clips)
                .mapToDouble(clip -> library.clip(clip).nanos())
                .toArray();
        period = clips.length == 1 || DoubleStream.of(lengths).sum() == 0 ? lengths[0] : PERIOD_OF_SEVERAL;
        secondsPerPosition = DoubleStream.of(lengths)
                .map(length -> length == 0 ? 0 : length / period / 1e9)
                .toArray();
        events = IntStream.of(clips).mapToObj(eventsByClip::get).toList();
        eventPositions = new double[clips.length][];
        Arrays.setAll(
                eventPositions,
                member -> events.get(member).stream()
                        .mapToDouble(event -> positionOf(event, lengths[member]))
                        .toArray());
        plain = IntStream.of(clips)
                .allMatch(clip ->
                        eventsByClip.get(clip).isEmpty() && library.clip(clip).rootPath() == null);
    }

    public String name() {
        return name;
    }

    public int memberCount() {
        return clips.length;
    }

    /** A member's index in the library. */
    public int clip(int member) {
        return clips[member];
    }

    /** It is 0 if every member is a single pose. */
    public double period() {
        return period;
    }

    /** Whether no member has events or root motion. */
    public boolean isPlain() {
        return plain;
    }

    /** The first of the two members that a value mixes. */
    public int lowerMember(float value) {
        int member = 0;
        while (member + 1 < values.length && values[member + 1] <= value) {
            member++;
        }
        return member;
    }

    /** The weight of the member after the {@link #lowerMember}. It is 0 if there is none. */
    public float upperShare(int lower, float value) {
        if (lower + 1 == values.length || value <= values[lower]) {
            return 0;
        }
        return (float) (((double) value - values[lower]) / ((double) values[lower + 1] - values[lower]));
    }

    /** The member with the greatest weight. */
    public int heaviestMember(float value) {
        int lower = lowerMember(value);
        return upperShare(lower, value) > 0.5f ? lower + 1 : lower;
    }

    /** How many nanoseconds a cycle takes. A single pose has no pace, and so does not count. */
    public double length(float value) {
        int lower = lowerMember(value);
        float share = upperShare(lower, value);
        if (share == 0 || lengths[lower + 1] == 0) {
            return lengths[lower];
        }
        return lengths[lower] == 0
                ? lengths[lower + 1]
                : lengths[lower] + share * (lengths[lower + 1] - lengths[lower]);
    }

    /** The time of a member's clip at a position. */
    public float seconds(int member, double position) {
        return (float) (position * secondsPerPosition[member]);
    }

    public int eventCount(int member) {
        return eventPositions[member].length;
    }

    public double eventPosition(int member, int event) {
        return eventPositions[member][event];
    }

    public String eventName(int member, int event) {
        return events.get(member).get(event).name();
    }

    private double positionOf(ClipEvent event, double length) {
        return length == period || length == 0 ? event.nanos() : event.nanos() / length * period;
    }
}
