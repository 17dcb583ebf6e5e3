/** Orders plugins, gives each outside one a loader and a layer, and makes their providers. */
@NullMarked
package dev.detent.plugin.host.load;

import org.jspecify.annotations.NullMarked;
