/** The step of the build that lays the SDK out, and packs it into its archive. */
@NullMarked
package dev.detent.packager;

import org.jspecify.annotations.NullMarked;
