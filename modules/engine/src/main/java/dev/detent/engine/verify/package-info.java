/** Compares runs that must give the same result, and traces a difference to the function that caused it. */
@NullMarked
package dev.detent.engine.verify;

import org.jspecify.annotations.NullMarked;
