/** The running world: actors, components and levels, and their life cycle. */
@NullMarked
package dev.detent.world.live;

import org.jspecify.annotations.NullMarked;
