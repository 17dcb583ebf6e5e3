package dev.detent.assets.pose;

import dev.detent.plugin.Data;

/** A component that shows a model, or the factory of one. It answers with no renderer too. */
public interface ModelFileSource {
    /** The value that names the model's file; absent if it shows a shape. */
    Data modelFile();
}
