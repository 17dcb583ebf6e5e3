package dev.detent.physics.command;

import dev.detent.physics.PhysicsCapability;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.Rewound;
import java.util.Locale;
import java.util.Set;

/** What the backend in use can do, so that a command which it could not carry out is refused when it is given. */
@Rewound(false)
public record BackendCapabilities(String backendId, Set<PhysicsCapability> supported) {
    /** Throws an error at a place in the scene if the backend lacks a capability. The error names who needs it. */
    public void require(PhysicsCapability capability, Location origin, String user) {
        if (!supported.contains(capability)) {
            String name = capability.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            throw new InputException(
                    origin,
                    "physics backend " + Data.of(backendId) + " has no " + name + ", which " + user
                            + " needs; choose another backend");
        }
    }
}
