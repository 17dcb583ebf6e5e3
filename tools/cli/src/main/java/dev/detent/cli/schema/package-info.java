/** The command {@code detent schema}. */
@NullMarked
package dev.detent.cli.schema;

import org.jspecify.annotations.NullMarked;
