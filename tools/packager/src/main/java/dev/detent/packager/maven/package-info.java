/** The Maven repository that users get, with POMs that hold nothing of this build. */
@NullMarked
package dev.detent.packager.maven;

import org.jspecify.annotations.NullMarked;
