/** Runs what comes once for each picture. */
@NullMarked
package dev.detent.engine.presentation;

import org.jspecify.annotations.NullMarked;
