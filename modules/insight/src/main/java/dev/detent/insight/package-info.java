/** Profiles the frames of an engine or a scheduler that a program runs itself. */
@NullMarked
package dev.detent.insight;

import org.jspecify.annotations.NullMarked;
