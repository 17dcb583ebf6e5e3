/** The SDK's modules, what each may use, and how to tell which one a class is in. */
@NullMarked
package dev.detent.architecture.layout;

import org.jspecify.annotations.NullMarked;
