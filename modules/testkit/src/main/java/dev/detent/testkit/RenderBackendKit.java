package dev.detent.testkit;

import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.testkit.render.RenderCase;
import dev.detent.testkit.render.RenderFixture;
import dev.detent.testkit.render.RenderSuite;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * The conformance tests for a {@link RenderBackend}: small scenes whose pixels are computed, not stored. Users
 * implement it: a test class that extends it runs every rule that the backend's capabilities allow. JUnit calls it, on
 * one thread.
 *
 * <p>A rule that needs an undeclared capability counts neither as passed nor as skipped. It is named on standard
 * output, and stands in the tree of tests as an empty group. If the backend is unavailable, the whole kit is skipped.
 */
public abstract class RenderBackendKit {
    /** For subclasses. */
    protected RenderBackendKit() {}

    /** The backend under test. One of its renderers draws nearly all the scenes, so no state may leak between them. */
    protected abstract RenderBackend backend();

    /** The rules, grouped by topic, as JUnit's dynamic tests. Closing the stream closes the renderer. */
    @TestFactory
    @Execution(ExecutionMode.SAME_THREAD)
    public final Stream<DynamicNode> conformance() {
        RenderBackend backend = backend();
        ConformanceSkips.assumeAvailable(backend);
        RenderFixture fixture = new RenderFixture(backend);
        return RenderSuite.all().stream()
                .<DynamicNode>map(group -> DynamicContainer.dynamicContainer(
                        group.name(), group.cases().stream().map(rule -> node(rule, backend, fixture))))
                .onClose(fixture::close);
    }

    private static DynamicNode node(RenderCase rule, RenderBackend backend, RenderFixture fixture) {
        List<RenderCapability> lacking = rule.needs().stream()
                .filter(need -> !backend.capabilities().contains(need))
                .toList();
        return lacking.isEmpty()
                ? DynamicTest.dynamicTest(rule.name(), () -> rule.check(fixture))
                : ConformanceSkips.notRun(backend, lacking, rule.name());
    }
}
