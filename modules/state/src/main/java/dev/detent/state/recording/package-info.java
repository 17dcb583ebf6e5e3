/** The file format of recordings. */
@NullMarked
package dev.detent.state.recording;

import org.jspecify.annotations.NullMarked;
