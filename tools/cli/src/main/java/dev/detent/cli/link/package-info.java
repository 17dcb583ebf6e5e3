/** {@code detent link}. It reads a {@code manifest}, resolves that into a {@code plan}, and builds an {@code image}. */
@NullMarked
package dev.detent.cli.link;

import org.jspecify.annotations.NullMarked;
