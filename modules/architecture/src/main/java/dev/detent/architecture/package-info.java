/**
 * Architecture rules. {@link PluginCheck} holds jars to them as the command line does,
 * {@link PluginRules} gives them to ArchUnit tests, and {@link SdkRules} adds those of the SDK itself.
 */
@NullMarked
package dev.detent.architecture;

import org.jspecify.annotations.NullMarked;
