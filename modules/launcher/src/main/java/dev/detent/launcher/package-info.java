/** The {@code run} command. It parses its own flags, so that a linked runtime starts quickly. */
@NullMarked
package dev.detent.launcher;

import org.jspecify.annotations.NullMarked;
