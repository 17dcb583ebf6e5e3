package dev.detent.benchmarks.crowd;

/** The source of every Artemis component class for functions that tick in every frame. */
public final class ArtemisDataTemplate extends ArtemisData {}
