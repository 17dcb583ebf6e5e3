/** The {@code check} command. Only its module path has ArchUnit, so the command's own class must not name the rules. */
@NullMarked
package dev.detent.cli.check;

import org.jspecify.annotations.NullMarked;
