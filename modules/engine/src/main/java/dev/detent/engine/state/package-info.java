/** Walks over all the state of an engine. */
@NullMarked
package dev.detent.engine.state;

import org.jspecify.annotations.NullMarked;
