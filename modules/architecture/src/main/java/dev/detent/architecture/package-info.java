/**
 * Architecture rules. {@link PluginCheck} checks jars against them as the command line does, and
 * {@link PluginRules} gives them to ArchUnit tests.
 */
@NullMarked
package dev.detent.architecture;

import org.jspecify.annotations.NullMarked;
