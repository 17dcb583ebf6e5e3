/** Courier: an animated character that uses only what the SDK exports. */
@NullMarked
package com.example.courier;

import org.jspecify.annotations.NullMarked;
