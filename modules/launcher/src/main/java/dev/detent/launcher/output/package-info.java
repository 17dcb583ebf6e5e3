/** Writes the files that a command is asked for, for the launcher and the tools. */
@NullMarked
package dev.detent.launcher.output;

import org.jspecify.annotations.NullMarked;
