package dev.detent.testkit.physics;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** One test case of the physics kit. Its check throws {@link AssertionError} if the backend breaks the rule. */
public record PhysicsCase(String name, Set<PhysicsCapability> needs, Consumer<PhysicsBackend> check) {
    /** The capabilities that it needs and a backend does not declare, in a fixed order. */
    public Set<PhysicsCapability> undeclaredBy(PhysicsBackend backend) {
        Set<PhysicsCapability> undeclared = new TreeSet<>(needs);
        undeclared.removeAll(PhysicsCapability.declaredBy(backend));
        return undeclared;
    }
}
