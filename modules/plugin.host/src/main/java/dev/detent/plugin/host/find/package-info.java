/** Finds plugins and reads their descriptors, without running their code. */
@NullMarked
package dev.detent.plugin.host.find;

import org.jspecify.annotations.NullMarked;
