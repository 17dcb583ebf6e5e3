package dev.detent.scene.settings;

import dev.detent.plugin.Data;
import dev.detent.plugin.Range;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limits of a number. Each is infinite where there is none. */
record NumberLimits(double min, double max, double above) {
    NumberLimits {
        if (!(min <= max && above < max)) {
            throw new IllegalArgumentException("its @Range allows no value; raise max, or lower min or above");
        }
    }

    static NumberLimits of(@Nullable Range range) {
        return range == null
                ? new NumberLimits(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)
                : new NumberLimits(range.min(), range.max(), range.above());
    }

    /** These limits, narrowed to those of a type. */
    NumberLimits within(double least, double greatest) {
        return new NumberLimits(above >= least ? min : Math.max(min, least), Math.min(max, greatest), above);
    }

    /** Returns the value, once it is known to be a number within the limits. */
    Data require(Data value) {
        double number = value.asDouble();
        if (!(Double.isFinite(number) && number >= min && number <= max && number > above)) {
            throw value.expected(describe());
        }
        return value;
    }

    /** Compares after rounding: the float of 0.1 is above 0.1, and that of a tiny number is not above 0. */
    float readFloat(Data value) {
        float number = value.asFloat();
        if (!(number >= (float) min && number <= (float) max && number > (float) above)) {
            throw value.expected(describe());
        }
        return number;
    }

    /** A tiny time rounds to no nanoseconds, which is not above 0. */
    Duration readDuration(Data value) {
        Duration time = require(value).asSeconds();
        if (time.toNanos() / 1e9 <= above) {
            throw value.expected(describe());
        }
        return time;
    }

    int readInt(Data value) {
        // The casts turn an infinite limit into that of an int.
        return require(value).asInt((int) Math.max(Math.ceil(min), Math.floor(above) + 1), (int) Math.floor(max));
    }

    Data schema(String type) {
        return Data.object()
                .put("type", Data.of(type))
                .put("minimum", finite(min))
                .put("exclusiveMinimum", finite(above))
                .put("maximum", finite(max))
                .build();
    }

    private String describe() {
        if (Double.isFinite(min) && Double.isFinite(max) && !Double.isFinite(above)) {
            return "from " + Data.of(min) + " to " + Data.of(max);
        }
        List<String> parts = new ArrayList<>();
        if (Double.isFinite(above)) {
            parts.add("above " + Data.of(above));
        }
        if (Double.isFinite(min)) {
            parts.add("at least " + Data.of(min));
        }
        if (Double.isFinite(max)) {
            parts.add("at most " + Data.of(max));
        }
        return parts.isEmpty() ? "a finite number" : String.join(" and ", parts);
    }

    private static Data finite(double limit) {
        return Double.isFinite(limit) ? Data.of(limit) : Data.absent();
    }
}
