/** The stock behaviours, each a component with the type that reads it from a scene file. */
@NullMarked
package dev.detent.plugin.gameplay;

import org.jspecify.annotations.NullMarked;
