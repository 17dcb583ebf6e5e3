/** Pictures of the world, and the SPI of the backends that draw them. Colours are linear unless they say sRGB. */
@NullMarked
package dev.detent.render;

import org.jspecify.annotations.NullMarked;
