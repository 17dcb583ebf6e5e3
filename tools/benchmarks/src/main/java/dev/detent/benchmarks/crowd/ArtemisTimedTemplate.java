package dev.detent.benchmarks.crowd;

/** The source of every Artemis component class for functions on intervals. */
public final class ArtemisTimedTemplate extends ArtemisSide.TimedData {}
