package dev.detent.world;

import java.io.Serializable;

/**
 * A {@link ComponentFactory} whose lambdas and method references can be saved with the game. The compiler chooses it by
 * itself for one that is written in a call. Name it only as the type of a field or variable that keeps one. Users
 * implement it. It is called on the same thread as its supertype would be.
 */
@FunctionalInterface
public interface SerializableComponentFactory extends ComponentFactory, Serializable {}
