/**
 * Architecture rules. {@link PluginCheck} holds jars to them as the command line does, and
 * {@link PluginRules} gives them to ArchUnit tests.
 */
@NullMarked
package dev.detent.architecture;

import org.jspecify.annotations.NullMarked;
