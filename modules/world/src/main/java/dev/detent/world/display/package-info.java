/** What the engine and the rendering module need to know of each other. */
@NullMarked
package dev.detent.world.display;

import org.jspecify.annotations.NullMarked;
