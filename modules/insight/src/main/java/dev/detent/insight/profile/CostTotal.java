package dev.detent.insight.profile;

/**
 * The total time that one plugin, class or group took, over all frames and threads. Waiting is not counted.
 *
 * @param name a plugin's id, which is empty for the engine and its host; a class's full name; or a group
 */
public record CostTotal(String name, long nanos, long calls) {}
