/** Groups mesh instances into batches that last from frame to frame, and tracks which instances have changed. */
@NullMarked
package dev.detent.render.batch;

import org.jspecify.annotations.NullMarked;
