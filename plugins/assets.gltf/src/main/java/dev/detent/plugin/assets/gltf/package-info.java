/**
 * Reads glTF 2.0. Java opens every file, checks its structure and decodes its geometry. Only images go to native code,
 * to stb, checked and from memory, so it never sees a path or a URI.
 */
@NullMarked
package dev.detent.plugin.assets.gltf;

import org.jspecify.annotations.NullMarked;
