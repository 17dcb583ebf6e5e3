/** {@code detent link}. It resolves a manifest into a {@code plan}, and builds an {@code image}. */
@NullMarked
package dev.detent.cli.link;

import org.jspecify.annotations.NullMarked;
