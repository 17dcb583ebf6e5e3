package dev.detent.world.source;

import dev.detent.world.ComponentType;

/** A type of the SDK whose name games were free to use before it came. A plugin's type of that name takes its place. */
public interface ReplaceableComponentType extends ComponentType {}
