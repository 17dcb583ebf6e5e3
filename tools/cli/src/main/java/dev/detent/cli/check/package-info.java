/** The {@code check} command. It is the only command whose module path has ArchUnit. */
@NullMarked
package dev.detent.cli.check;

import org.jspecify.annotations.NullMarked;
