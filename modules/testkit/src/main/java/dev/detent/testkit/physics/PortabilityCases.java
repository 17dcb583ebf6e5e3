package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.PORTABLE;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.physics.ChangingScene.Change;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The case in which this machine must compute the same bits as the one on which a backend's hashes were stored. */
final class PortabilityCases {
    private static final int STEPS = 120;

    private PortabilityCases() {}

    static void addTo(PhysicsCaseList cases, Map<String, String> storedHashes) {
        cases.needing(PORTABLE).addForBackend("the bits are those of the stored hashes", backend -> {
            Map<String, String> found = new TreeMap<>();
            found.put("pile", hash(backend, List.of()));
            found.put("joints", hash(backend, List.of(Change.JOINING, Change.MOTORS)));
            found.put("changes", hash(backend, List.of(Change.values())));
            Expect.that(
                    found.equals(storedHashes),
                    "Expected the hashes from portableHashes(), " + new TreeMap<>(storedHashes) + ", but found " + found
                            + ". Store these only if the backend or the kit has changed, and not the machine.");
        });
    }

    private static String hash(PhysicsBackend backend, List<Change> changes) {
        try (ChangingScene scene = new ChangingScene(backend, 0, changes)) {
            return HexFormat.of()
                    .toHexDigits(scene.withPile().run(STEPS).stream().reduce(0L, ReportHash::mix));
        }
    }
}
