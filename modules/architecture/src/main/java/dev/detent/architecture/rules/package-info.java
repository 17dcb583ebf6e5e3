/** The code behind each rule: it finds the violations in classes, each with its place in the source. */
@NullMarked
package dev.detent.architecture.rules;

import org.jspecify.annotations.NullMarked;
