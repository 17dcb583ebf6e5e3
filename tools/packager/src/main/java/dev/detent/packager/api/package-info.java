/** The exported API: its Javadoc, and its comparison with a release. */
@NullMarked
package dev.detent.packager.api;

import org.jspecify.annotations.NullMarked;
