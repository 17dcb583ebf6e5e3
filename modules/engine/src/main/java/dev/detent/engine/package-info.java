/** The engine that a program embeds: it loads a scene with its plugins, runs frames, and reports the state. */
@NullMarked
package dev.detent.engine;

import org.jspecify.annotations.NullMarked;
