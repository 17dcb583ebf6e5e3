package dev.detent.scene.settings;

import dev.detent.plugin.Data;
import dev.detent.plugin.Range;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limits of a number: those of its {@link Range}, within those of its type. */
record NumberLimits(double min, double max, double above) {
    static NumberLimits of(@Nullable Range range) {
        double none = Double.NEGATIVE_INFINITY;
        return range == null
                ? new NumberLimits(none, -none, none)
                : new NumberLimits(range.min(), range.max(), range.above());
    }

    /** The same number as it was given, once it has been checked. */
    Data require(Data number) {
        if (!allows(number.asDouble())) {
            throw number.expected(describe());
        }
        return number;
    }

    void check(double value, String key) {
        if (!allows(value)) {
            throw new IllegalArgumentException(
                    Data.of(key) + " must be " + describe() + ", but is " + Data.of(value) + ".");
        }
    }

    /** The same limits for values that have been rounded to floats. */
    NumberLimits asFloats() {
        return new NumberLimits((float) min, (float) max, (float) above);
    }

    Data schema(String type) {
        return Data.object()
                .put("type", Data.of(type))
                .put("minimum", finite(min))
                .put("exclusiveMinimum", finite(above))
                .put("maximum", finite(max))
                .build();
    }

    private boolean allows(double value) {
        return Double.isFinite(value) && value >= min && value <= max && value > above;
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
