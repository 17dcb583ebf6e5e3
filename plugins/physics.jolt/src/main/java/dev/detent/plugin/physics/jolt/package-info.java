/** The physics backend {@code jolt}: Jolt Physics, through jolt-jni. Start at {@code JoltSimulation}. */
@NullMarked
package dev.detent.plugin.physics.jolt;

import org.jspecify.annotations.NullMarked;
