/** How a world gets new versions of its components when their plugin is reloaded. */
@NullMarked
package dev.detent.world.source;

import org.jspecify.annotations.NullMarked;
