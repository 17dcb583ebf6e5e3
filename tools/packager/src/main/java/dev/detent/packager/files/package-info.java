/** Writes zip files reproducibly. */
@NullMarked
package dev.detent.packager.files;

import org.jspecify.annotations.NullMarked;
