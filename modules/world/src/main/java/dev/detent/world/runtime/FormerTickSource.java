package dev.detent.world.runtime;

import dev.detent.tick.api.host.TickSource;

/** The name of a component's function that has been unregistered. Few are ever asked for, so it is kept in parts. */
record FormerTickSource(String actorBaseName, long actorNumber, String component, String tickOwner)
        implements TickSource {
    @Override
    public String tickName() {
        return ActorRegistry.numbered(actorBaseName, actorNumber) + "/" + component;
    }
}
