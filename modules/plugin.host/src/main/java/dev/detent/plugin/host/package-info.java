/** The catalog of the plugins that were found. The engine installs and reloads them. */
@NullMarked
package dev.detent.plugin.host;

import org.jspecify.annotations.NullMarked;
