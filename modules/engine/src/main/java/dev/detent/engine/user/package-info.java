/** The files that belong to each user of a game. */
@NullMarked
package dev.detent.engine.user;

import org.jspecify.annotations.NullMarked;
