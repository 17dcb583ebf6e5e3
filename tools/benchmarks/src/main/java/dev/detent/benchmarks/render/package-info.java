/** Draws one wall of moving cubes with Detent, with jMonkeyEngine and with bare OpenGL, each in a JVM of its own. */
@NullMarked
package dev.detent.benchmarks.render;

import org.jspecify.annotations.NullMarked;
