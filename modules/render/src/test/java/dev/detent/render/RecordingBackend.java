package dev.detent.render;

import java.util.Set;

/** Draws nothing, and keeps the last snapshot. The one that is found as a service has only shadows. */
public final class RecordingBackend implements RenderBackend, Renderer {
    Snapshot snapshot;
    int opened;
    int closed;

    private final String id;
    private final Set<RenderCapability> capabilities;

    public RecordingBackend() {
        this("recording", Set.of(RenderCapability.SHADOWS));
    }

    RecordingBackend(String id, Set<RenderCapability> capabilities) {
        this.id = id;
        this.capabilities = capabilities;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return capabilities;
    }

    @Override
    public Renderer open(RenderSettings settings) {
        opened++;
        return this;
    }

    @Override
    public void draw(Snapshot drawn) {
        snapshot = drawn;
    }

    @Override
    public Picture read() {
        return Picture.of(1, 1, new int[1]);
    }

    @Override
    public void close() {
        closed++;
    }
}
