/** {@code detent link}: what a runtime is to hold, and the steps that make its image. */
@NullMarked
package dev.detent.cli.link;

import org.jspecify.annotations.NullMarked;
