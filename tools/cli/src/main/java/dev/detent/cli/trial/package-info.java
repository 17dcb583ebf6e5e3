/** Installs plugins in an empty engine, to learn what they declare and whether they start. */
@NullMarked
package dev.detent.cli.trial;

import org.jspecify.annotations.NullMarked;
