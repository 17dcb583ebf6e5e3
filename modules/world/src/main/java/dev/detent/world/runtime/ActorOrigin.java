package dev.detent.world.runtime;

/**
 * Where an actor came from. Actors that are made alike share one of these.
 *
 * @param template empty if it came from none
 * @param baseName the name that its number was added to; empty if it has no number
 */
record ActorOrigin(GameLevel level, String template, String baseName) {}
