package dev.detent.physics.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.step.Ties;
import dev.detent.physics.step.Track;
import org.jspecify.annotations.Nullable;

/** Two bodies that pass through each other. The first has the lower name, whichever of them asked. */
final class IgnoredPair extends Tie {
    private IgnoredPair(LiveBody first, LiveBody second) {
        super(first, second);
    }

    static void set(LiveBody one, LiveBody other, boolean ignored) {
        boolean inOrder = one.actor().name().compareTo(other.actor().name()) < 0;
        LiveBody first = inOrder ? one : other;
        LiveBody second = inOrder ? other : one;
        // A gun ignores each of its many bullets, so it is the shorter list that is searched.
        Bonds fewer = one.bonds.all().size() < other.bonds.all().size() ? one.bonds : other.bonds;
        for (Tie tie : fewer.all()) {
            if (tie instanceof IgnoredPair && tie.first == first && tie.second == second) {
                tie.setWanted(ignored);
                return;
            }
        }
        if (ignored) {
            new IgnoredPair(first, second).enrol();
        }
    }

    @Override
    void add(Ties ties, Track firstTrack, @Nullable Track secondTrack) {
        ties.setIgnored(firstTrack, requireNonNull(secondTrack), true);
    }

    @Override
    void update(Ties ties) {
        // It has nothing that could change.
    }

    @Override
    void remove(Ties ties) {
        ties.setIgnored(
                requireNonNull(first.track()),
                requireNonNull(requireNonNull(second).track()),
                false);
    }
}
