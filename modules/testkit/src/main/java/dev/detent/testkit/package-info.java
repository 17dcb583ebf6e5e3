/** Tests for plugins: {@link DetentExtension} gives a JUnit 5 test its {@link Engines}, and the kits test backends. */
@NullMarked
package dev.detent.testkit;

import org.jspecify.annotations.NullMarked;
