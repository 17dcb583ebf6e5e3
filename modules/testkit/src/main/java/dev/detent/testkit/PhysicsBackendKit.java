package dev.detent.testkit;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.testkit.physics.PhysicsCase;
import dev.detent.testkit.physics.PhysicsSuite;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The conformance tests for a {@link PhysicsBackend}. Users implement it: a test class that extends it gets every case
 * that the backend's capabilities allow. JUnit calls it on its own threads.
 *
 * <p>A case that needs an undeclared capability counts neither as passed nor as skipped. It is named on standard
 * output, and stands in the tree of tests as an empty group. If the backend is unavailable, the whole kit is skipped.
 */
public abstract class PhysicsBackendKit {
    /** For subclasses. */
    protected PhysicsBackendKit() {}

    /** The backend under test. It is asked for once, and makes many simulations. */
    protected abstract PhysicsBackend backend();

    /**
     * For a backend that declares {@link PhysicsCapability#PORTABLE}: the hash of each of the kit's scenes by its name,
     * as one machine computed them. The case's failure gives the values to store. They change with the backend's
     * version and capabilities, and must hold on every other machine.
     */
    protected Map<String, String> portableHashes() {
        return Map.of();
    }

    /** The suites, for JUnit. */
    @TestFactory
    public final Stream<DynamicNode> conformance() {
        PhysicsBackend backend = backend();
        ConformanceSkips.assumeAvailable(backend);
        return Stream.concat(PhysicsSuite.all().stream(), Stream.of(PhysicsSuite.portability(portableHashes())))
                .map(suite -> DynamicContainer.dynamicContainer(
                        suite.name(), suite.cases().stream().map(each -> node(suite, each, backend))));
    }

    private static DynamicNode node(PhysicsSuite suite, PhysicsCase each, PhysicsBackend backend) {
        Set<PhysicsCapability> undeclared = each.undeclaredBy(backend);
        return undeclared.isEmpty()
                ? DynamicTest.dynamicTest(each.name(), () -> suite.run(each, backend))
                : ConformanceSkips.notRun(backend, undeclared, suite.name() + ": " + each.name());
    }
}
