/** How the scene reader fills a world and the engine drives it. Plugins cannot see this package. */
@NullMarked
package dev.detent.world.host;

import org.jspecify.annotations.NullMarked;
