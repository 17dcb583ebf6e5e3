/** What the SDK's tools can learn of a plugin only by installing it. */
@NullMarked
package dev.detent.engine.declarations;

import org.jspecify.annotations.NullMarked;
