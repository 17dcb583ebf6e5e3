package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.Props.BLOCK;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.joml.Vector3fc;

/** What a ray or a sweep must still report when the report shortens its reach. */
final class NearestCases {
    private NearestCases() {}

    /** The query runs along the X axis from 0 to 100 m. */
    static void addTo(Cases cases, BiConsumer<Bench, QueryReport> query) {
        cases.add("it reports every body up to the report's reach", bench -> {
            Set<BodyId> unwanted = new HashSet<>();
            Set<BodyId> due = new HashSet<>();
            for (int i = 0; i < 40; i++) {
                int x = 2 + 2 * (17 * i % 20);
                BodyId id = bench.add(BLOCK, x, 0, 0).id;
                if (x < 12) {
                    unwanted.add(id);
                }
                if (x <= 12) {
                    due.add(id);
                }
            }
            query.accept(bench, new QueryReport() {
                private float reach = Float.POSITIVE_INFINITY;

                @Override
                public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
                    due.remove(body);
                    reach = unwanted.contains(body) ? reach : Math.min(reach, distance);
                }

                @Override
                public float reach() {
                    return reach;
                }
            });
            Expect.equal("the bodies within reach that were left out", List.copyOf(due), List.of());
        });
    }
}
