/** Engines for JUnit 5 tests, which are closed when the test ends. */
@NullMarked
package dev.detent.testkit;

import org.jspecify.annotations.NullMarked;
