package dev.detent.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.plugin.Backend;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;

/** Skips, and reports, the conformance tests that a backend cannot run. */
final class ConformanceSkips {
    private ConformanceSkips() {}

    static void assumeAvailable(Backend backend) {
        Optional<String> reason = backend.whyUnavailable();
        assumeTrue(reason.isEmpty(), () -> backend.id() + " is unavailable: " + reason.orElseThrow());
    }

    /**
     * Stands in for a test that needs an undeclared capability. An empty group counts neither as passed nor as skipped.
     */
    static DynamicNode notRun(Backend backend, Collection<?> undeclared, String test) {
        String notice = "Not run, as " + backend.id() + " does not declare " + undeclared + ": " + test;
        System.out.println(notice);
        return DynamicContainer.dynamicContainer(notice, List.of());
    }
}
