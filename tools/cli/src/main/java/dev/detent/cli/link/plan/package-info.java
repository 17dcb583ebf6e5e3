/** Reads a manifest, works out what its image holds, and finds bad input before anything is written. */
@NullMarked
package dev.detent.cli.link.plan;

import org.jspecify.annotations.NullMarked;
