/** PNG and JPEG files. Java walks a file's structure, and only then does stb decode it. */
@NullMarked
package dev.detent.plugin.assets.gltf.image;

import org.jspecify.annotations.NullMarked;
