/** Recording a run, and playing it again. */
@NullMarked
package dev.detent.engine.replay;

import org.jspecify.annotations.NullMarked;
