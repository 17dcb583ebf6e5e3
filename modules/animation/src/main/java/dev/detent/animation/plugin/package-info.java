/** The plugin {@code animation}: its service, component types and saved types. */
@NullMarked
package dev.detent.animation.plugin;

import org.jspecify.annotations.NullMarked;
