/** Reads what ArchUnit does not: the module descriptor and the service files of a jar or a folder of classes. */
@NullMarked
package dev.detent.architecture.jars;

import org.jspecify.annotations.NullMarked;
