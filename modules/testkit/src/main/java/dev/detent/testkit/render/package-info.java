/** The test cases of the render conformance kit, and the scenes that they draw. */
@NullMarked
package dev.detent.testkit.render;

import org.jspecify.annotations.NullMarked;
