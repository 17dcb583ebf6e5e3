/** The code that finds each rule's violations, and the facts that it needs about jars and the SDK's modules. */
@NullMarked
package dev.detent.architecture.rules;

import org.jspecify.annotations.NullMarked;
