/** The file in which a studio describes a runtime, and the platforms that it can name. */
@NullMarked
package dev.detent.cli.link.manifest;

import org.jspecify.annotations.NullMarked;
