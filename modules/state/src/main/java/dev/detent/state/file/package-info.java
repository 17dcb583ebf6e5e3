/** Writing files so that nothing is lost. */
@NullMarked
package dev.detent.state.file;

import org.jspecify.annotations.NullMarked;
