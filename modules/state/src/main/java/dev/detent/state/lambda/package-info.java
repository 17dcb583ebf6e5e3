/** Describes serializable lambdas and method references by name, and makes them again. */
@NullMarked
package dev.detent.state.lambda;

import org.jspecify.annotations.NullMarked;
