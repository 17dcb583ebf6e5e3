/** What the world needs of the scheduler beyond the exported API. Only those two modules and the engine see it. */
@NullMarked
package dev.detent.tick.api.host;

import org.jspecify.annotations.NullMarked;
