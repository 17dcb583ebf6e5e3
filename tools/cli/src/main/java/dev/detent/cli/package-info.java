/** The commands of {@code detent}. */
@NullMarked
package dev.detent.cli;

import org.jspecify.annotations.NullMarked;
