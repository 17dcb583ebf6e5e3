/** Immutable models, the loaders that read them from files, and the service that shares them. */
@NullMarked
package dev.detent.assets;

import org.jspecify.annotations.NullMarked;
