/** Folders and zip files as sorted maps from paths to bytes, so that equal contents give equal files. */
@NullMarked
package dev.detent.packager.files;

import org.jspecify.annotations.NullMarked;
