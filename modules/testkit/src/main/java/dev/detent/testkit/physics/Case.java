package dev.detent.testkit.physics;

import dev.detent.physics.Capability;
import dev.detent.physics.PhysicsBackend;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** One rule for a backend. Its check throws {@link AssertionError} if the backend breaks the rule. */
public record Case(String name, Set<Capability> needs, Consumer<PhysicsBackend> check) {
    /** What it needs that a backend lacks, in a fixed order. */
    public Set<Capability> undeclaredBy(PhysicsBackend backend) {
        Set<Capability> undeclared = new TreeSet<>(needs);
        undeclared.removeAll(backend.capabilities());
        return undeclared;
    }
}
