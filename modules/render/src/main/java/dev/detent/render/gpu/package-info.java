/** What backends on a GPU share: the stock shaders, the bytes that they read, and the keeping of uploaded copies. */
@NullMarked
package dev.detent.render.gpu;

import org.jspecify.annotations.NullMarked;
