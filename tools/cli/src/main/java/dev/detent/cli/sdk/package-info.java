/** The files beside the command line's jar: the SDK's Maven repository, the templates, and ArchUnit. */
@NullMarked
package dev.detent.cli.sdk;

import org.jspecify.annotations.NullMarked;
