/** How the time to load a scene grows with its number of actors. */
@NullMarked
package dev.detent.benchmarks.scenes;

import org.jspecify.annotations.NullMarked;
