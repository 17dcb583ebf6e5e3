/** The catalog of the plugins that were found, and the host that installs them in one engine. */
@NullMarked
package dev.detent.plugin.host;

import org.jspecify.annotations.NullMarked;
