/** The context class loader of outside plugins. Only the SDK's modules see this package. */
@NullMarked
package dev.detent.tick.api.loader;

import org.jspecify.annotations.NullMarked;
