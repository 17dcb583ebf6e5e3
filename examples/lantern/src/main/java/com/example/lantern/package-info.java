/** Lantern: a small game that uses only what the SDK exports. */
@NullMarked
package com.example.lantern;

import org.jspecify.annotations.NullMarked;
