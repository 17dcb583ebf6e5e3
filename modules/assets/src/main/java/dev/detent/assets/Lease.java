package dev.detent.assets;

/**
 * Keeps an asset in the cache until it is closed. A game may keep it in a field, and it is then rewound and saved. Only
 * the SDK implements it. Safe on any thread.
 */
public interface Lease<T> extends AutoCloseable {
    /**
     * The asset.
     *
     * @throws IllegalStateException if the lease is closed
     */
    T get();

    /** Lets the cache free the asset once nobody else leases it. Closing twice does nothing. */
    @Override
    void close();
}
