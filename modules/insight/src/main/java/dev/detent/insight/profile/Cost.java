package dev.detent.insight.profile;

/**
 * The time that something took over all frames and threads. Waits are in no cost.
 *
 * @param name a plugin's id, which is empty for the engine and its host; a class's full name; or a group
 */
public record Cost(String name, long nanos, long calls) {}
