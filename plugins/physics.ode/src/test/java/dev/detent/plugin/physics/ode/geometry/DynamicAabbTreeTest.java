package dev.detent.plugin.physics.ode.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DynamicAabbTreeTest {
    private final DynamicAabbTree<String> tree = new DynamicAabbTree<>();

    @Test
    void itFindsWhatALookAtEveryItemFinds() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> names = IntStream.range(0, 200).mapToObj(i -> "item " + i).toList();
        Map<String, Aabb> placed = new HashMap<>();
        for (int round = 0; round < 2000; round++) {
            String name = names.get(random.nextInt(names.size()));
            Aabb bounds = cube(random.nextInt(20), random.nextInt(20), 1.5 * random.nextInt(3));
            if (random.nextInt(4) == 0) {
                tree.remove(name);
                placed.remove(name);
            } else {
                tree.put(name, bounds);
                placed.put(name, bounds);
            }
            Aabb asked = cube(random.nextInt(20), random.nextInt(20), 0).grown(0.25);

            assertThat(tree.find(asked::overlaps))
                    .containsExactlyInAnyOrderElementsOf(placed.keySet().stream()
                            .filter(key -> placed.get(key).overlaps(asked))
                            .toList());
        }
    }

    @Test
    void aSearchAmongTenThousandAddedInRowsLooksAtFew() {
        tree.put("floor", new Aabb(-500, -500, -1, 500, 500, 0));
        for (int i = 0; i < 10_000; i++) {
            tree.put("item " + i, cube(i % 100 * 2, i / 100 * 2, 0));
        }
        AtomicInteger looks = new AtomicInteger();

        List<String> found = tree.find(bounds -> looks.incrementAndGet() > 0 && bounds.overlaps(cube(100, 100, 0)));

        assertThat(found).containsExactlyInAnyOrder("floor", "item 5050");
        assertThat(looks).hasValueLessThan(150);
    }

    private static Aabb cube(double x, double y, double z) {
        return new Aabb(x, y, z, x + 1, y + 1, z + 1);
    }
}
