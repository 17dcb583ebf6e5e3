/** Finds the faults in a class, each as a sentence with its place in the source. */
@NullMarked
package dev.detent.architecture.faults;

import org.jspecify.annotations.NullMarked;
