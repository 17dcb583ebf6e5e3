/** The entry points of the {@code run} and {@code inspect} commands, for the tools and for linked runtimes. */
@NullMarked
package dev.detent.launcher;

import org.jspecify.annotations.NullMarked;
