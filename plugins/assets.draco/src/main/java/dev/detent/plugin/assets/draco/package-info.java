/**
 * A decoder of Draco meshes, in version 2.2 of the bitstream, which glTF prescribes.
 *
 * <p>No library does this job. Colliders need the same bits on every machine, but the native builds of Draco round
 * differently on Arm, where they fuse multiplications and additions. The Java port, drako, refuses or garbles sound
 * files with 16 or more bits a position, and numbers the vertices of some meshes differently from the format.
 */
@NullMarked
package dev.detent.plugin.assets.draco;

import org.jspecify.annotations.NullMarked;
