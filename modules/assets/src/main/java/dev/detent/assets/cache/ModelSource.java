package dev.detent.assets.cache;

import java.nio.file.Path;

/** What was asked of the cache: a file, as the caller spelt it, and whether only its nodes and clips. */
record ModelSource(Path file, boolean animationsOnly) {}
