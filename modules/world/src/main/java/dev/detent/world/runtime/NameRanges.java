package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A set of actors' names for a save. Those that differ only in their last number, such as {@code rock.0/moss} to
 * {@code rock.99999/moss}, are kept as ranges.
 */
@Rewound(false)
final class NameRanges {
    private static final int MAX_DIGITS = 9;
    private static final int NO_NUMBER = -1;

    /** The first and the last number of each range, by the text around the number. */
    private final Map<Stem, NavigableMap<Integer, Integer>> ranges =
            new TreeMap<>(Comparator.comparing(Stem::before).thenComparing(Stem::after));

    private record Stem(String before, String after) {}

    private record SplitName(Stem stem, int number) {
        static SplitName of(String name) {
            int end = name.length();
            while (end > 0 && !isDigit(name.charAt(end - 1))) {
                end--;
            }
            int start = end;
            while (start > 0 && end - start < MAX_DIGITS && isDigit(name.charAt(start - 1))) {
                start--;
            }
            // Leading zeros belong to the text, or "a01" would be "a1".
            while (end - start > 1 && name.charAt(start) == '0') {
                start++;
            }
            return new SplitName(
                    new Stem(name.substring(0, start), name.substring(end)),
                    start == end ? NO_NUMBER : Integer.parseInt(name, start, end, 10));
        }

        private static boolean isDigit(char unit) {
            return unit >= '0' && unit <= '9';
        }
    }

    void add(String name) {
        SplitName split = SplitName.of(name);
        int number = split.number();
        NavigableMap<Integer, Integer> own = ranges.computeIfAbsent(split.stem(), stem -> new TreeMap<>());
        Map.Entry<Integer, Integer> below = own.floorEntry(number);
        if (below != null && below.getValue() >= number - 1) {
            own.put(below.getKey(), Math.max(below.getValue(), number));
        } else {
            own.put(number, number);
        }
    }

    boolean contains(String name) {
        SplitName split = SplitName.of(name);
        NavigableMap<Integer, Integer> own = ranges.get(split.stem());
        Map.Entry<Integer, Integer> below = own == null ? null : own.floorEntry(split.number());
        return below != null && below.getValue() >= split.number();
    }

    void save(SaveWriter out, String name) {
        out.<Map.Entry<Stem, NavigableMap<Integer, Integer>>>sections(name, ranges.entrySet(), (section, each) -> {
            section.text("before", each.getKey().before());
            section.text("after", each.getKey().after());
            section.ints(
                    "ranges",
                    each.getValue().entrySet().stream()
                            .flatMapToInt(range -> IntStream.of(range.getKey(), range.getValue()))
                            .toArray());
        });
    }

    /** Adds the names of a save. */
    void load(SaveReader in, String name) {
        for (SaveReader section : in.sections(name)) {
            NavigableMap<Integer, Integer> own = ranges.computeIfAbsent(
                    new Stem(section.text("before"), section.text("after")), stem -> new TreeMap<>());
            int[] bounds = section.ints("ranges");
            for (int i = 1; i < bounds.length; i += 2) {
                own.put(bounds[i - 1], bounds[i]);
            }
        }
    }
}
