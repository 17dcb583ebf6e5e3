/** Reads JSON into {@code Data} that knows its lines and columns, and writes {@code Data} as JSON. */
@NullMarked
package dev.detent.json;

import org.jspecify.annotations.NullMarked;
