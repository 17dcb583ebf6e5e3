package dev.detent.world.runtime;

import dev.detent.tick.api.state.StateVisitor;

/**
 * Where an actor came from. Actors that are made alike share one of these.
 *
 * @param template empty if it came from none
 * @param baseName the name that its number was added to; empty if it has no number
 * @param fromLevel whether its level has made it, and not a spawn. Only a load into a changed scene depends on it
 */
record ActorOrigin(GameLevel level, String template, String baseName, boolean fromLevel) {
    void visitState(StateVisitor visitor) {
        if (!level.isMain()) {
            visitor.reference("level", level);
        }
        if (!template.isEmpty()) {
            visitor.text("template", template);
        }
    }
}
