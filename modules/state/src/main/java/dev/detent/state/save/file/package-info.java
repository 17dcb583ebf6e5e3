/** The content of a save as a tree of named values, and that tree's form in a file. */
@NullMarked
package dev.detent.state.save.file;

import org.jspecify.annotations.NullMarked;
