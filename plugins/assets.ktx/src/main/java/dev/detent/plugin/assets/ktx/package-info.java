/**
 * A decoder of KTX2 textures with Basis Universal compression. Its library, libktx, ends the process when it meets some
 * kinds of damage, which only a full decoder could find beforehand. It therefore runs in a child JVM.
 */
@NullMarked
package dev.detent.plugin.assets.ktx;

import org.jspecify.annotations.NullMarked;
