package dev.detent.physics.body;

import dev.detent.physics.step.Track;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Warns of bodies whose actors are sheared. All the spawns of one template share a warning. */
final class ShearWarnings {
    private final Consumer<String> warnings;
    private final Set<String> warnedPlaces = new HashSet<>();

    ShearWarnings(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    void warn(Actor actor, Location origin) {
        String place = origin.toString();
        if (place.isEmpty() || warnedPlaces.add(place)) {
            warnings.accept((place.isEmpty() ? "" : place + ": ") + Track.describe(actor.name())
                    + " cannot take its actor's shape, which is sheared, since it is turned under a parent that is"
                    + " scaled unevenly; put that scale on an actor without children");
        }
    }
}
