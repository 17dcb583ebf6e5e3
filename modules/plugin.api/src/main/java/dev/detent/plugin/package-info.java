/** What a plugin implements and what it is given: its context, its providers and its data. */
@NullMarked
package dev.detent.plugin;

import org.jspecify.annotations.NullMarked;
