package dev.detent.tick.api.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ObjectTrackerTest {
    private final Random random = new Random(7);
    private final List<Primitives> root = new ArrayList<>();

    /** It has more single bytes than one int holds. */
    private static final class Primitives {
        boolean first;
        long whole;
        byte second;
        char letter;
        boolean third;
        double precise;
        byte fourth;
        short small;
        byte fifth;
        float rough;
        int count;
        int[] numbers;

        Primitives change(Random random) {
            first = random.nextBoolean();
            whole = random.nextLong();
            second = (byte) random.nextInt();
            letter = (char) random.nextInt();
            third = random.nextBoolean();
            precise = random.nextGaussian();
            fourth = (byte) random.nextInt();
            small = (short) random.nextInt();
            fifth = (byte) random.nextInt();
            rough = random.nextBoolean() ? -0f : random.nextFloat();
            count = random.nextInt();
            if (numbers == null || random.nextInt(50) == 0) {
                numbers = random.nextInt(4) == 0 ? new int[1] : null;
            }
            if (numbers != null) {
                numbers[0] = random.nextInt();
            }
            return this;
        }

        List<Object> values() {
            Object number = numbers == null ? "none" : numbers[0];
            return List.of(first, whole, second, letter, third, precise, fourth, small, fifth, rough, count, number);
        }
    }

    private static final class AllFields implements CopyRules {
        @Override
        public List<ClassCopier> copiersOf(Class<?> type) {
            if (type != Primitives.class) {
                return List.of(type.isArray() ? StandardCopiers.ofArray(type) : StandardCopiers.ofElements(type));
            }
            List<Field> fields = StandardCopiers.stateFieldsOf(type);
            fields.forEach(field -> field.setAccessible(true));
            return List.of(new FieldCopier(fields, field -> false));
        }

        @Override
        public boolean includes(Object object) {
            return true;
        }
    }

    @Test
    void reusedCopiesOfAGrowingGraphGiveBackEveryValueInAnyOrder() {
        ObjectTracker tracker = new ObjectTracker(root, new AllFields());
        List<GraphCopy> copies = List.of(new GraphCopy(), new GraphCopy(), new GraphCopy());
        List<Object> expected = new ArrayList<>(List.of(0, 0, 0));

        for (int round = 0; round < 30; round++) {
            for (int added = random.nextInt(700); added > 0; added--) {
                root.add(new Primitives());
            }
            root.forEach(object -> object.change(random));
            tracker.capture(copies.get(round % 3), true);
            expected.set(round % 3, values());
            root.forEach(object -> object.change(random));

            int restored = random.nextInt(Math.min(round + 1, 3));
            copies.get(restored).restore();

            assertThat(values()).as("round %d", round).isEqualTo(expected.get(restored));
        }
        assertThat(TableSlices.count(root.size())).as("slices").isGreaterThan(4);
    }

    private Object values() {
        return root.stream().map(Primitives::values).toList();
    }
}
