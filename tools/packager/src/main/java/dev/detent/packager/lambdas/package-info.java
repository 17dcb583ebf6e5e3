/** Turns the lambdas of the launchers' jars into classes, which start sooner. */
@NullMarked
package dev.detent.packager.lambdas;

import org.jspecify.annotations.NullMarked;
