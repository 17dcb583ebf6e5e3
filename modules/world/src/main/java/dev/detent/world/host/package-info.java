/** The running world: its actors, components and levels, and their life cycle. Plugins cannot see this package. */
@NullMarked
package dev.detent.world.host;

import org.jspecify.annotations.NullMarked;
