/** The commands that write a plugin project and keep its copy of the SDK up to date. */
@NullMarked
package dev.detent.cli.project;

import org.jspecify.annotations.NullMarked;
