package dev.detent.testkit.physics;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** One rule for a backend. Its check throws {@link AssertionError} if the backend breaks the rule. */
public record Case(String name, Set<PhysicsCapability> needs, Consumer<PhysicsBackend> check) {
    /** What it needs that a backend lacks, in a fixed order. */
    public Set<PhysicsCapability> undeclaredBy(PhysicsBackend backend) {
        Set<PhysicsCapability> undeclared = new TreeSet<>(needs);
        undeclared.removeAll(backend.capabilities());
        return undeclared;
    }
}
