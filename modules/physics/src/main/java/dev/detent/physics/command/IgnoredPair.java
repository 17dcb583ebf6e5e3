package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.SimulatedLinks;
import dev.detent.tick.api.state.SaveReader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Two bodies that pass through each other. The first is the one whose name sorts first, whichever of them asked. */
final class IgnoredPair extends BodyLink {
    private IgnoredPair(BodyComponent first, BodyComponent second) {
        super(first, second);
    }

    static void set(BodyComponent one, BodyComponent other, boolean ignored) {
        boolean inOrder = one.actor.name().compareTo(other.actor.name()) < 0;
        BodyComponent first = inOrder ? one : other;
        BodyComponent second = inOrder ? other : one;
        // A gun may ignore each of its many bullets, so the shorter list is searched.
        for (BodyLink link : one.links.size() < other.links.size() ? one.links : other.links) {
            if (link instanceof IgnoredPair && link.first == first && link.second == second) {
                link.setWanted(ignored);
                return;
            }
        }
        if (ignored) {
            new IgnoredPair(first, second).register();
        }
    }

    static IgnoredPair load(SaveReader in) {
        IgnoredPair pair =
                new IgnoredPair(in.object("first", BodyComponent.class), in.object("second", BodyComponent.class));
        pair.loadLink(in);
        return pair;
    }

    @Override
    Set<PhysicsCapability> needs() {
        return Set.of(PhysicsCapability.IGNORED_PAIRS);
    }

    @Override
    void addTo(SimulatedLinks links, SimulatedBody firstBody, @Nullable SimulatedBody secondBody) {
        links.setIgnored(firstBody, requireNonNull(secondBody), true);
    }

    @Override
    void removeFrom(SimulatedLinks links) {
        links.setIgnored(requireNonNull(first.simulated), requireNonNull(requireNonNull(second).simulated), false);
    }
}
