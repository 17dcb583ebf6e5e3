/** The {@code assets} plugin: it picks a loader for each file, and keeps what was loaded. */
@NullMarked
package dev.detent.assets.cache;

import org.jspecify.annotations.NullMarked;
