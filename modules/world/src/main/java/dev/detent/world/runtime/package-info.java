/** The running world: its actors, components and levels, and their life cycle. Plugins cannot see this package. */
@NullMarked
package dev.detent.world.runtime;

import org.jspecify.annotations.NullMarked;
