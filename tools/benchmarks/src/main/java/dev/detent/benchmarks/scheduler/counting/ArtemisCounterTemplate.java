package dev.detent.benchmarks.scheduler.counting;

/** The class that is copied to make each distinct Artemis component for functions that tick in every frame. */
public final class ArtemisCounterTemplate extends ArtemisTickWorkload.Counter {}
