/**
 * Reads glTF 2.0. Java opens every file and checks its structure; Assimp then decodes a copy of the checked geometry,
 * and stb the images, both from memory. So no native code ever sees a path or a URI.
 */
@NullMarked
package dev.detent.plugin.assets.gltf;

import org.jspecify.annotations.NullMarked;
