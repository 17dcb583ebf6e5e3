package dev.detent.benchmarks.scheduler.counting;

/** The class that is copied to make each distinct Artemis component for functions on intervals. */
public final class ArtemisTimedCounterTemplate extends ArtemisTickWorkload.TimedCounter {}
