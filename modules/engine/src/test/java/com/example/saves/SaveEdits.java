package com.example.saves;

import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveSection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Changes the content of a save, and writes it with the right checksums, as a stranger could. */
final class SaveEdits {
    private static final List<Object> ODD_VALUES = List.of(
            0L,
            -1L,
            1L,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            (long) Integer.MAX_VALUE,
            0,
            -1,
            Integer.MAX_VALUE,
            Float.NaN,
            1e38f,
            Double.NaN,
            -1.0,
            1e300,
            true,
            false,
            "",
            "a/b#1",
            new float[] {Float.NaN, 0, 0},
            new float[4],
            new byte[1],
            List.of());

    private SaveEdits() {}

    /** A copy in which an edit has had its say on every named value and every item. */
    static SaveContent edited(SaveContent content, BiFunction<String, Object, Object> edit) {
        return new SaveContent(
                content.header(),
                (SaveSection) copy(content.root(), edit),
                content.objects().stream()
                        .map(object -> (SaveSection) copy(object, edit))
                        .toList());
    }

    /** A copy with a few values replaced: by odd ones, by others of the save, or by others under the same name. */
    static SaveContent mutated(SaveContent content, Random random) {
        List<Map.Entry<String, Optional<Object>>> all = new ArrayList<>();
        edited(content, (name, value) -> {
            all.add(Map.entry(name, Optional.ofNullable(value)));
            return value;
        });
        Set<Integer> chosen =
                random.ints(1 + random.nextInt(3), 0, all.size()).boxed().collect(Collectors.toSet());
        int[] next = {0};
        return edited(content, (name, value) -> {
            if (!chosen.contains(next[0]++)) {
                return value;
            }
            List<Map.Entry<String, Optional<Object>>> alike =
                    all.stream().filter(other -> other.getKey().equals(name)).toList();
            return switch (random.nextInt(6)) {
                case 0 -> ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
                case 1 -> all.get(random.nextInt(all.size())).getValue().orElse(null);
                case 2, 3 -> alike.get(random.nextInt(alike.size())).getValue().orElse(null);
                default -> nudged(value, content, random);
            };
        });
    }

    private static Object nudged(Object value, SaveContent content, Random random) {
        if (value instanceof ObjectRef) {
            return new ObjectRef(random.nextInt(content.objects().size() + 1));
        }
        if (value instanceof Long number) {
            return random.nextBoolean() ? number + random.nextInt(5) - 2 : (Long) ODD_VALUES.get(random.nextInt(6));
        }
        if (value instanceof List<?> list && !list.isEmpty()) {
            List<Object> changed = new ArrayList<>(list);
            Object taken = random.nextBoolean() ? changed.remove(random.nextInt(list.size())) : list.get(0);
            changed.addAll(Collections.nCopies(random.nextInt(3), taken));
            return changed;
        }
        return value instanceof Boolean flag ? !flag : null;
    }

    private static Object copy(Object value, BiFunction<String, Object, Object> edit) {
        if (value instanceof SaveSection section) {
            SaveSection copy = new SaveSection();
            for (int i = 0; i < section.size(); i++) {
                copy.put(section.nameAt(i), edit.apply(section.nameAt(i), copy(section.valueAt(i), edit)));
            }
            return copy;
        }
        return value instanceof List<?> list
                ? list.stream().map(item -> edit.apply("", copy(item, edit))).toList()
                : value;
    }
}
