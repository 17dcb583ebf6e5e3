package dev.detent.world;

/** A key or a mouse button. Only the SDK implements it. Safe on any thread. */
public sealed interface Button permits Key, MouseButton {}
