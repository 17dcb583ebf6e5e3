/**
 * Writes a run's profile and plan as one page that needs nothing else. The classes here choose and bound the data;
 * the scripts in the resources draw it.
 */
@NullMarked
package dev.detent.insight.report;

import org.jspecify.annotations.NullMarked;
