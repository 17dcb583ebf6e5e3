package dev.detent.insight.report;

import dev.detent.insight.plan.Printable;
import dev.detent.plugin.Data;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** An object of the page's data. All text goes through it, so all is printable and none is long. */
final class Row {
    private static final int MAX_NAME = 160;
    private static final int MAX_PROSE = 1000;

    private final Data.ObjectBuilder fields = Data.object();

    /** A name as sentences quote it. */
    static String shortened(String name) {
        return Printable.within(MAX_NAME, name);
    }

    Row text(String key, String name) {
        return data(key, Data.of(shortened(name)));
    }

    Row prose(String key, String sentences) {
        return data(key, Data.of(Printable.within(MAX_PROSE, sentences)));
    }

    Row lines(String key, List<String> lines) {
        return data(
                key,
                Data.list(lines.stream()
                        .map(line -> Data.of(Printable.within(2 * MAX_NAME, line)))
                        .toList()));
    }

    Row number(String key, long value) {
        return data(key, Data.of(value));
    }

    /** Leaves it out if it is false. */
    Row flag(String key, boolean value) {
        return value ? data(key, Data.of(true)) : this;
    }

    Row row(String key, Row value) {
        return data(key, value.build());
    }

    <T> Row rows(String key, Collection<T> items, Function<T, Row> describe) {
        return data(key, Data.list(items.stream().map(describe).map(Row::build).toList()));
    }

    Row all(Row other) {
        fields.putAll(other.build());
        return this;
    }

    Row data(String key, Data value) {
        fields.put(key, value);
        return this;
    }

    Data build() {
        return fields.build();
    }
}
