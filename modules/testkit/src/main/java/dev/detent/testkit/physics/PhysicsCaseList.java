package dev.detent.testkit.physics;

import dev.detent.physics.BodySpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A view of a suite's list of cases. Each case that is added through it needs the same capabilities. */
final class PhysicsCaseList {
    private final List<PhysicsCase> list;
    private final Set<PhysicsCapability> needs;

    PhysicsCaseList(List<PhysicsCase> list, Set<PhysicsCapability> needs) {
        this.list = list;
        this.needs = needs;
    }

    /** A view of the same list whose cases need further capabilities. */
    PhysicsCaseList needing(PhysicsCapability... more) {
        return needing(Stream.of(more));
    }

    /** A view of the same list whose cases also need the capabilities that some bodies do. */
    PhysicsCaseList needing(BodySpec... bodies) {
        return needing(Stream.of(bodies).flatMap(body -> body.needs().stream()));
    }

    /** Adds a case that gets an empty simulation without gravity. */
    void add(String name, Consumer<PhysicsTestWorld> check) {
        addForBackend(name, backend -> {
            try (PhysicsTestWorld world = new PhysicsTestWorld(backend, needs, 0)) {
                check.accept(world);
            }
        });
    }

    /** Adds a case that opens its own simulations. */
    void addForBackend(String name, Consumer<PhysicsBackend> check) {
        list.add(new PhysicsCase(name, needs, check));
    }

    private PhysicsCaseList needing(Stream<PhysicsCapability> more) {
        return new PhysicsCaseList(list, Stream.concat(needs.stream(), more).collect(Collectors.toUnmodifiableSet()));
    }
}
