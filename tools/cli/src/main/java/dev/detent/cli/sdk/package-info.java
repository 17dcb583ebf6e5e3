/** The SDK's own files: its Maven repository, the templates, and the natives of each platform. */
@NullMarked
package dev.detent.cli.sdk;

import org.jspecify.annotations.NullMarked;
