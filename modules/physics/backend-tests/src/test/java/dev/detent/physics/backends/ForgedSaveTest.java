package dev.detent.physics.backends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.save.file.SaveSection;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** A save with a correct checksum and one wrong value of physics is refused, or else gives a game that runs. */
@OnEachBackend
class ForgedSaveTest {
    private static final int FORGERIES = Integer.getInteger("detent.forgeries", 60);
    private static final float[] FLOATS = {0, -1, 1e-30f, 0.5f, 9e3f, 9e5f, -3e38f, Float.NaN, Float.POSITIVE_INFINITY};
    private static final int[] INTS = {-1, 0, 1, 2, 40, Integer.MAX_VALUE};
    private static final List<String> CONSTANTS = List.of("STATIC", "KINEMATIC", "DYNAMIC", "FIXED", "DISTANCE", "?");

    @Parameter
    String backend;

    private Random random;
    private SaveContent original;

    /** The paths of the values of physics so far, without their places in lists. */
    private final List<String> paths = new ArrayList<>();

    private int chosen;

    @Test
    void itIsRefusedOrRuns(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("forged.save");
        int refused = 0;
        try (RandomPlay play = new RandomPlay(backend, 2)) {
            play.goAstray(40);
            play.engine.save().write(file);
            original = SaveFiles.read(file);
            forge(-1);
            List<String> all = List.copyOf(paths);
            List<String> kinds = all.stream().distinct().toList();
            for (int seed = 0; seed < FORGERIES; seed++) {
                random = new Random(seed * 0x9E3779B97F4A7C15L);
                // Each kind of value is as likely as any other, however few there are of it.
                String kind = kinds.get(random.nextInt(kinds.size()));
                int[] places = IntStream.range(0, all.size())
                        .filter(i -> all.get(i).equals(kind))
                        .toArray();
                SaveFiles.write(forge(places[random.nextInt(places.length)]), file);
                refused += loadAndRun(play, file, "seed " + seed + ", " + kind) ? 0 : 1;
            }
        }
        assertThat(refused).isBetween(FORGERIES / 5, FORGERIES * 4 / 5);
    }

    private static boolean loadAndRun(RandomPlay play, Path file, String forgery) {
        String before = play.engine.digest();
        try {
            play.engine.load(SavedGame.read(file));
        } catch (InputException refusal) {
            assertThat(refusal).as(forgery).hasMessageContaining("forged.save");
            assertThat(play.engine.digest()).as(forgery).isEqualTo(before);
            return false;
        }
        assertThatCode(() -> play.goAstray(3)).as(forgery).doesNotThrowAnyException();
        return true;
    }

    private SaveContent forge(int place) {
        paths.clear();
        chosen = place;
        SaveSection root = copy(original.root(), null);
        return new SaveContent(
                original.header(),
                root,
                original.objects().stream().map(each -> copy(each, null)).toList());
    }

    /** The path is null outside physics. */
    private SaveSection copy(SaveSection section, String path) {
        SaveSection copy = new SaveSection();
        for (int i = 0; i < section.size(); i++) {
            String name = section.nameAt(i);
            String inner = path != null ? path + "." + name : name.equals("state") ? physicsName(section) : null;
            copy.put(name, copyValue(section.valueAt(i), inner));
        }
        return copy;
    }

    private Object copyValue(Object value, String path) {
        if (path != null && paths.add(path) && paths.size() - 1 == chosen) {
            return change(value);
        }
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> copyValue(item, path == null ? null : path + "[]"))
                    .toList();
        }
        return value instanceof SaveSection section ? copy(section, path) : value;
    }

    private Object change(Object value) {
        if (value instanceof List<?> list && !list.isEmpty()) {
            List<Object> changed = new ArrayList<>(list);
            Object item = changed.remove(random.nextInt(list.size()));
            changed.addAll(Collections.nCopies(2 * random.nextInt(2), item));
            return changed;
        }
        if (value != null && value.getClass().isArray() && Array.getLength(value) > 0) {
            int length = Array.getLength(value);
            Object changed = Array.newInstance(value.getClass().getComponentType(), length);
            System.arraycopy(value, 0, changed, 0, length);
            int at = random.nextInt(length);
            Array.set(changed, at, change(Array.get(value, at)));
            return changed;
        }
        if (value instanceof ObjectRef ref && random.nextInt(5) > 0) {
            int[] alike = IntStream.range(0, original.objects().size())
                    .filter(id -> kindOf(id).equals(kindOf(ref.id())))
                    .toArray();
            return new ObjectRef(alike[random.nextInt(alike.length)]);
        }
        return changeScalar(value);
    }

    private Object changeScalar(Object value) {
        int whole = INTS[random.nextInt(INTS.length)];
        float fraction = FLOATS[random.nextInt(FLOATS.length)];
        return Stream.<Object>of(
                        whole,
                        (long) whole,
                        (byte) whole,
                        fraction,
                        (double) fraction,
                        !Boolean.TRUE.equals(value),
                        CONSTANTS.get(random.nextInt(CONSTANTS.size())))
                .filter(other -> other.getClass().isInstance(value))
                .findFirst()
                .orElse(null);
    }

    private Object kindOf(int id) {
        return original.objects().get(id).valueAt(0);
    }

    /** What a plugin, a component or an object of physics is called; null for any other section. */
    private static String physicsName(SaveSection section) {
        return IntStream.range(0, section.size())
                .mapToObj(section::valueAt)
                .map(String::valueOf)
                .filter(text -> text.matches("physics.*|body|character|joint"))
                .findFirst()
                .orElse(null);
    }
}
