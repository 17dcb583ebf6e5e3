/** Architecture rules: {@link PluginRules} for anyone's classes, {@link SdkRules} for the SDK's, and
 * {@link DescriptorRules} for module descriptors. */
@NullMarked
package dev.detent.architecture;

import org.jspecify.annotations.NullMarked;
