package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;

/** What a component leaves to its successor in a reload. */
record Legacy(ComponentSpec spec, Data state) {}
