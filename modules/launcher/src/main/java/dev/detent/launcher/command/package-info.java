/** Carries out {@code run} and {@code inspect}: builds the engine, runs its frames and writes the results. */
@NullMarked
package dev.detent.launcher.command;

import org.jspecify.annotations.NullMarked;
