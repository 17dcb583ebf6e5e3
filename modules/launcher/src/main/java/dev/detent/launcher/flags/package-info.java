/** Parses the command line, with no library, so that linked runtimes need not carry one. */
@NullMarked
package dev.detent.launcher.flags;

import org.jspecify.annotations.NullMarked;
