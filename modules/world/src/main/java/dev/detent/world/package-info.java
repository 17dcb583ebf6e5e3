/** Actors, their components and their levels. Units are metres, seconds and radians; Y is up. */
@NullMarked
package dev.detent.world;

import org.jspecify.annotations.NullMarked;
