/** Runs one test under several worker counts and shuffle seeds, and compares the runs frame by frame. */
@NullMarked
package dev.detent.testkit.determinism;

import org.jspecify.annotations.NullMarked;
