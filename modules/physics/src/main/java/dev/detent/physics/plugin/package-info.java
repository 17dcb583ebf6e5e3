/** Puts physics into an engine: the plugin, its three tick functions, and what it reads from scene files. */
@NullMarked
package dev.detent.physics.plugin;

import org.jspecify.annotations.NullMarked;
