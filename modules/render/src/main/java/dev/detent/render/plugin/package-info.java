/** The {@code render} plugin: it chooses a backend and hands it snapshots. */
@NullMarked
package dev.detent.render.plugin;

import org.jspecify.annotations.NullMarked;
