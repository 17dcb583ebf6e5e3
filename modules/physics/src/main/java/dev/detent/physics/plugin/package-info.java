/** The plugin, and the component types that read bodies, characters and joints from scene files. */
@NullMarked
package dev.detent.physics.plugin;

import org.jspecify.annotations.NullMarked;
