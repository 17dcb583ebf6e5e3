/** The {@code render} plugin: it chooses a backend and hands it snapshots. */
@NullMarked
package dev.detent.render.run;

import org.jspecify.annotations.NullMarked;
