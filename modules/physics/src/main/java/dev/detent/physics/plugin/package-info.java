/** Puts physics into an engine: the plugin, its settings, its three tick functions and its component types. */
@NullMarked
package dev.detent.physics.plugin;

import org.jspecify.annotations.NullMarked;
