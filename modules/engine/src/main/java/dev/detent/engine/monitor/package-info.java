/** Times frames for operators, and publishes the figures through JMX and JFR. No figure reaches the simulation. */
@NullMarked
package dev.detent.engine.monitor;

import org.jspecify.annotations.NullMarked;
