package dev.detent.testkit.physics;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Adds cases that need the same capabilities to a suite's list. */
final class Cases {
    private final List<Case> list;
    private final Set<PhysicsCapability> needs;

    Cases(List<Case> list, Set<PhysicsCapability> needs) {
        this.list = list;
        this.needs = needs;
    }

    Cases needing(PhysicsCapability... more) {
        return needing(List.of(more));
    }

    Cases needing(Collection<PhysicsCapability> more) {
        Set<PhysicsCapability> all = new HashSet<>(needs);
        all.addAll(more);
        return new Cases(list, Set.copyOf(all));
    }

    /** Adds a case that gets an empty simulation without gravity. */
    void add(String name, Consumer<Bench> check) {
        addForBackend(name, backend -> {
            try (Bench bench = new Bench(backend, needs, 0)) {
                check.accept(bench);
            }
        });
    }

    /** Adds a case that makes its own simulations or engines. */
    void addForBackend(String name, Consumer<PhysicsBackend> check) {
        list.add(new Case(name, needs, check));
    }
}
