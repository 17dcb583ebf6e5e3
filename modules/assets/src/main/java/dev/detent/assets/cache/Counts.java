package dev.detent.assets.cache;

import dev.detent.assets.Assets;

/** The cache's statistics at one moment. */
record Counts(long loads, long bytesInUse, long bytesIdle) implements Assets.Statistics {}
