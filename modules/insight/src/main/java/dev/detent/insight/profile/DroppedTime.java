package dev.detent.insight.profile;

/**
 * Real time that passed but was not simulated, for one cause.
 *
 * @param cause such as "clamped deltas" or "physics steps"
 * @param frames how many frames dropped some
 */
public record DroppedTime(String cause, long nanos, long frames, long firstFrame) {}
