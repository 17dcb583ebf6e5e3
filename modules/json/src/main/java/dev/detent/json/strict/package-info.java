/** Lets an asset loader read a JSON format into {@code Data}, whose errors name the file and the line. */
@NullMarked
package dev.detent.json.strict;

import org.jspecify.annotations.NullMarked;
