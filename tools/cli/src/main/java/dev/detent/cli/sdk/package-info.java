/** The files that the SDK hands to projects: its Maven repository and its templates. */
@NullMarked
package dev.detent.cli.sdk;

import org.jspecify.annotations.NullMarked;
