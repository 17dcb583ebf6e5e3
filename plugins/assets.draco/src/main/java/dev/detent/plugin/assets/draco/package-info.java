/**
 * A decoder of Draco meshes, in version 2.2 of the bitstream, which glTF prescribes.
 *
 * <p>It uses no library, because colliders need the same bits on every machine. The manual page on compressed models
 * says how the libraries fall short of that.
 */
@NullMarked
package dev.detent.plugin.assets.draco;

import org.jspecify.annotations.NullMarked;
