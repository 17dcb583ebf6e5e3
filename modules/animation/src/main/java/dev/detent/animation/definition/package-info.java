/** What an {@code animation} entry declares, checked against its model. None of it changes in a game. */
@NullMarked
package dev.detent.animation.definition;

import org.jspecify.annotations.NullMarked;
