/** The supported platforms, and the reading and writing of whole folders. */
@NullMarked
package dev.detent.distribution;

import org.jspecify.annotations.NullMarked;
