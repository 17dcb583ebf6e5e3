/** Works out what an image holds, and finds every fault of the input before anything is written. */
@NullMarked
package dev.detent.cli.link.plan;

import org.jspecify.annotations.NullMarked;
