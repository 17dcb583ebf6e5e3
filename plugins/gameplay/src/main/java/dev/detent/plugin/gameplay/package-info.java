/**
 * The stock behaviours, each a component with the type that reads it from a scene file.
 *
 * <p>They are saved like a game's components, so the names of their classes, of their fields and of the methods that
 * they register are part of the format of saves. Whatever the factory gives them is {@code transient}.
 */
@NullMarked
package dev.detent.plugin.gameplay;

import org.jspecify.annotations.NullMarked;
