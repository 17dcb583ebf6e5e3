package dev.detent.assets.cache;

import dev.detent.assets.Assets;

/** The cache's statistics at one moment. */
record Counts(long loads, long hits, long evictions, long bytesInUse, long bytesIdle, long maxBytes)
        implements Assets.Statistics {}
