package dev.detent.tick;

import java.io.Serializable;

/**
 * A {@link TimerFunction} whose lambdas and method references can be saved with the game. The compiler chooses it by
 * itself for one that is written in a call. Name it only as the type of a field or variable that keeps one. Users
 * implement it. It is called on the same thread as its supertype would be.
 */
@FunctionalInterface
public interface SerializableTimerFunction extends TimerFunction, Serializable {}
