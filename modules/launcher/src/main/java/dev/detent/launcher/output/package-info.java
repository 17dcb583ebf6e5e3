/** What a command shows and writes: messages, progress and output files. The tools use it too. */
@NullMarked
package dev.detent.launcher.output;

import org.jspecify.annotations.NullMarked;
