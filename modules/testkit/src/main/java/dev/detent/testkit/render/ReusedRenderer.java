package dev.detent.testkit.render;

import static java.util.Objects.requireNonNull;

import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Wraps the backend under test so that all engines share one renderer, which they cannot close. Opening a renderer can
 * take a driver most of a second.
 */
final class ReusedRenderer implements RenderBackend, Renderer {
    static final String ID = "under-test";

    private final RenderBackend backend;
    private @Nullable Renderer renderer;

    ReusedRenderer(RenderBackend backend) {
        this.backend = backend;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return backend.capabilities();
    }

    @Override
    public Renderer open(RenderSettings settings) {
        if (renderer == null) {
            renderer = backend.open(settings);
        }
        return this;
    }

    @Override
    public void draw(Snapshot snapshot) {
        requireNonNull(renderer).draw(snapshot);
    }

    @Override
    public void finish() {
        requireNonNull(renderer).finish();
    }

    @Override
    public Picture read() {
        return requireNonNull(renderer).read();
    }

    @Override
    public int residentObjects() {
        return requireNonNull(renderer).residentObjects();
    }

    @Override
    public long uploadedBytes() {
        return requireNonNull(renderer).uploadedBytes();
    }

    void closeRenderer() {
        if (renderer != null) {
            renderer.close();
            renderer = null;
        }
    }
}
