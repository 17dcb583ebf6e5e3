package dev.detent.insight.report;

import dev.detent.insight.plan.ControlCharacterEscapes;
import dev.detent.insight.plan.PlanWording;
import dev.detent.plugin.Data;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Builds one JSON object of the report page's data. It escapes control characters in all text, and shortens long text.
 */
final class PageDataBuilder {
    private static final int MAX_NAME = 160;
    private static final int MAX_PROSE = 1000;

    private final Data.ObjectBuilder fields = Data.object();

    /** A name, escaped and shortened as it is in the data, for use in a sentence. */
    static String shortened(String name) {
        return ControlCharacterEscapes.escapeAndShorten(MAX_NAME, name);
    }

    /** Shortens a list without changing its total: the items past {@code kept} become one, named as "7 others". */
    static <T> List<T> sumTail(List<T> items, int kept, BiFunction<String, List<T>, T> sum) {
        if (items.size() <= kept) {
            return items;
        }
        List<T> rest = items.subList(kept, items.size());
        return Stream.concat(
                        items.stream().limit(kept), Stream.of(sum.apply(PlanWording.count(rest.size(), "other"), rest)))
                .toList();
    }

    PageDataBuilder text(String key, String name) {
        return data(key, Data.of(shortened(name)));
    }

    PageDataBuilder prose(String key, String sentences) {
        return data(key, Data.of(ControlCharacterEscapes.escapeAndShorten(MAX_PROSE, sentences)));
    }

    PageDataBuilder lines(String key, List<String> lines) {
        return data(
                key,
                Data.list(lines.stream()
                        .map(line -> Data.of(ControlCharacterEscapes.escapeAndShorten(2 * MAX_NAME, line)))
                        .toList()));
    }

    PageDataBuilder number(String key, long value) {
        return data(key, Data.of(value));
    }

    /** Adds the key only if the value is true. */
    PageDataBuilder flag(String key, boolean value) {
        return value ? data(key, Data.of(true)) : this;
    }

    PageDataBuilder object(String key, PageDataBuilder value) {
        return data(key, value.build());
    }

    <T> PageDataBuilder objects(String key, Collection<T> items, Function<T, PageDataBuilder> describe) {
        return data(
                key,
                Data.list(
                        items.stream().map(describe).map(PageDataBuilder::build).toList()));
    }

    PageDataBuilder putAll(PageDataBuilder other) {
        fields.putAll(other.build());
        return this;
    }

    PageDataBuilder data(String key, Data value) {
        fields.put(key, value);
        return this;
    }

    Data build() {
        return fields.build();
    }
}
