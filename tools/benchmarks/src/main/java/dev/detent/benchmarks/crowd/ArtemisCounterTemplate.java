package dev.detent.benchmarks.crowd;

/** Is copied at run time to make each class of Artemis component for functions that tick in every frame. */
public final class ArtemisCounterTemplate extends ArtemisCounter {}
