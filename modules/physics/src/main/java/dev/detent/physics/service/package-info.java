/** The {@code Physics} service: settings, tick functions, queries and outlines. Start at {@link PhysicsWorld}. */
@NullMarked
package dev.detent.physics.service;

import org.jspecify.annotations.NullMarked;
