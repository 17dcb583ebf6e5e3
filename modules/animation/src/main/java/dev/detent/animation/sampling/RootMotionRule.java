package dev.detent.animation.sampling;

/**
 * What root motion takes out of each clip: a node's travel over the ground, and perhaps more.
 *
 * @param vertical whether it takes the node's rise and fall too
 * @param turns whether it takes the node's turning about the model's Y too
 */
public record RootMotionRule(int node, boolean vertical, boolean turns) {}
