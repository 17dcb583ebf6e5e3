/** Writes an image from its plan: the linked modules, natives, launchers, content, licences and class data archive. */
@NullMarked
package dev.detent.cli.link.image;

import org.jspecify.annotations.NullMarked;
