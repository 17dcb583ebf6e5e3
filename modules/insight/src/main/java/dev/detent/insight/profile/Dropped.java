package dev.detent.insight.profile;

/**
 * Time that passed and was not simulated.
 *
 * @param cause such as "clamped deltas" or "physics steps"
 * @param frames how many frames dropped some
 */
public record Dropped(String cause, long nanos, long frames, long firstFrame) {}
