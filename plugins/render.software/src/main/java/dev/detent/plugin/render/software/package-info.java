/** A small rasteriser that needs nothing but the JDK, and shows how a backend uses a snapshot. */
@NullMarked
package dev.detent.plugin.render.software;

import org.jspecify.annotations.NullMarked;
