/** Reports or ends a run that cannot do so itself: on a stalled frame, a full heap or a signal. */
@NullMarked
package dev.detent.launcher.watchdog;

import org.jspecify.annotations.NullMarked;
