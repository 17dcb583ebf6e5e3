/** Where animation and rendering meet, so that neither needs to know the other. */
@NullMarked
package dev.detent.assets.pose;

import org.jspecify.annotations.NullMarked;
