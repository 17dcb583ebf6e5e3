/** Decoders of compressed geometry and images, which plugins supply to the loaders of model files. */
@NullMarked
package dev.detent.assets.decoder;

import org.jspecify.annotations.NullMarked;
