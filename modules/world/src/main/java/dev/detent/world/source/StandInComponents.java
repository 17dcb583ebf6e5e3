package dev.detent.world.source;

import dev.detent.world.ComponentSpec;
import java.util.Optional;

/**
 * A plugin of the SDK whose components a load cannot just leave out, since the rest of its saved state refers to them.
 * A stand-in takes the saved state of such a component, and is then removed in the ordinary way.
 */
public interface StandInComponents {
    /** Empty if the type is not this plugin's, or needs none. */
    Optional<ComponentSpec> standInFor(String type);
}
