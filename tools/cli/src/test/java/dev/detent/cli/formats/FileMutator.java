package dev.detent.cli.formats;

import dev.detent.json.JsonReader;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Corrupts a valid file, in its structure or in its bytes. One seed always gives the same result. */
final class FileMutator {
    private static final List<Data> NUMBERS = values("""
            [0, -0.0, 1, -1, 2, 0.5, 0.001, 0.0009, 1e-6, 1e-9, 1e-20, 1e-40, 1e-320, 89, 179, 180, -180, 255, 1000,
             1e4, -1e4, 1e6, 1000001, 1e9, 1e12, 1e19, 1e30, 3.4e38, -3.4e38, 1e39, 1e308, 2147483647, 2147483648,
             9223372036854775807, -9223372036854775808]""");
    private static final List<Data> STRINGS = values("""
            ["", " ", ".", "..", "/", "./", "../", "../..", "a/", "/a", "./a/b", "main", "default", "camera", "spin#2",
             "<shot>", "%s {0} $1", "\\u0000", "a\\nb", "\\ud800", "İı😀", "C:\\\\a", "models", "scene.json",
             "NEWLY_SPAWNED", "LAST_DEMOTABLE", "START_PHYSICS", "DURING_PHYSICS", "REAL", "kinematic", "dynamic",
             "slider", "substep", "variable", "physics.end", "fence.0/top", "gun/spawner.0"]""");
    private static final List<Data> OTHERS = values("[null, true, false, [], {}, [[]], [null], [0, 0, 0], [{}]]");
    private static final String MARKS = "{}[]\",:\\/*-+.e0' \n\t\0#";

    /** More copies than this are valid, and only slow. */
    private static final int MAX_COUNT = 20;

    private final byte[] bytes;
    private final Data root;
    private final List<Map.Entry<String, Data>> parts = new ArrayList<>();

    FileMutator(Path file) throws IOException {
        bytes = Files.readAllBytes(file);
        root = JsonReader.read(file);
        DataTrees.visit(root, (key, value) -> parts.add(Map.entry(key, value)));
    }

    byte[] mutant(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        if (random.nextInt(4) == 0) {
            return withBytesChanged(random);
        }
        Data changed = root;
        do {
            int[] left = {random.nextInt(parts.size())};
            changed =
                    DataTrees.rewrite("", changed, (key, value) -> left[0]-- == 0 ? change(key, value, random) : value);
        } while (random.nextInt(3) == 0);
        return JsonWriter.block(DataTrees.rewrite("", changed, FileMutator::quick), 4)
                .getBytes(StandardCharsets.UTF_8);
    }

    private Data change(String key, Data value, RandomGenerator random) {
        Map.Entry<String, Data> other = pick(parts, random);
        return switch (random.nextInt(12)) {
            case 0 -> Data.absent();
            case 1 -> pick(pick(List.of(NUMBERS, STRINGS, OTHERS), random), random);
            case 2 -> other.getValue();
            case 3, 4 -> alike(key, value, random);
            default ->
                switch (value.kind()) {
                    case NUMBER -> pick(NUMBERS, random);
                    case BOOLEAN -> Data.of(!value.asBoolean());
                    case STRING -> random.nextBoolean() ? pick(STRINGS, random) : alike("name", value, random);
                    case LIST -> changeList(key, value, random);
                    case OBJECT ->
                        Data.object()
                                .putAll(value)
                                .putAll(memberForSuchAs(value, random))
                                .build();
                    default -> other.getValue();
                };
        };
    }

    private Data changeList(String key, Data list, RandomGenerator random) {
        List<Data> items = new ArrayList<>(list.items());
        if (!items.isEmpty() && items.get(0).kind() == Data.Kind.NUMBER) {
            Collections.fill(items, pick(NUMBERS, random));
        } else {
            items.add(alike(key, items.isEmpty() ? list : items.get(0), random));
        }
        return Data.list(items);
    }

    /** One member of another object that shares a key with this one, and so may well suit it. */
    private Data memberForSuchAs(Data object, RandomGenerator random) {
        List<Data> kin = parts.stream()
                .map(Map.Entry::getValue)
                .filter(part -> part.kind() == Data.Kind.OBJECT && !Collections.disjoint(part.keys(), object.keys()))
                .filter(part -> part.get("type").equals(object.get("type")))
                .toList();
        if (kin.isEmpty()) {
            return object;
        }
        Data donor = pick(kin, random);
        String key = pick(donor.keys(), random);
        return Data.object().put(key, donor.get(key)).build();
    }

    /** A value of the same kind that the file has under a key. */
    private Data alike(String key, Data value, RandomGenerator random) {
        List<Data> found = parts.stream()
                .filter(part -> part.getKey().equals(key) && part.getValue().kind() == value.kind())
                .map(Map.Entry::getValue)
                .toList();
        return found.isEmpty() ? value : pick(found, random);
    }

    private byte[] withBytesChanged(RandomGenerator random) {
        StringBuilder text = new StringBuilder(new String(bytes, StandardCharsets.ISO_8859_1));
        do {
            int at = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 2 : 60));
            switch (random.nextInt(9)) {
                case 0 -> text.setLength(at);
                case 1, 2 -> text.delete(at, end);
                case 3 -> text.insert(random.nextInt(text.length() + 1), text.substring(at, end));
                case 4 -> text.insert(random.nextInt(8) == 0 ? 0 : at, (char) random.nextInt(256));
                default -> text.insert(at, MARKS.charAt(random.nextInt(MARKS.length())));
            }
        } while (random.nextInt(3) == 0);
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static Data quick(String key, Data value) {
        boolean slow = key.equals("count")
                && value.kind() == Data.Kind.NUMBER
                && value.asDouble() > MAX_COUNT
                && value.asDouble() <= 1e6;
        return slow ? Data.of(MAX_COUNT) : value;
    }

    private static <T> T pick(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<Data> values(String list) {
        return JsonReader.parse(list, Location.nowhere()).items();
    }
}
