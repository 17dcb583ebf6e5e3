/** What GPU backends share: the stock shaders, their input data, mipmaps, and a cache of uploaded copies. */
@NullMarked
package dev.detent.render.gpu;

import org.jspecify.annotations.NullMarked;
