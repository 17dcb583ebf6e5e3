package dev.detent.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.plugin.Backend;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;

/** How the conformance kits treat what they cannot run. */
final class Kits {
    private Kits() {}

    static void assumeAvailable(Backend backend) {
        Optional<String> obstacle = backend.whyUnavailable();
        assumeTrue(obstacle.isEmpty(), () -> backend.id() + " is unavailable: " + obstacle.orElseThrow());
    }

    /** An empty group counts neither as passed nor as skipped. */
    static DynamicNode notRun(Backend backend, Collection<?> undeclared, String test) {
        String notice = "Not run, as " + backend.id() + " does not declare " + undeclared + ": " + test;
        System.out.println(notice);
        return DynamicContainer.dynamicContainer(notice, List.of());
    }
}
