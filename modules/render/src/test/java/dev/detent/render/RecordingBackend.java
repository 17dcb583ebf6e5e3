package dev.detent.render;

import java.util.Set;

/** Draws nothing, and keeps the last snapshot. It has shadows, and no point lights. */
public final class RecordingBackend implements RenderBackend, Renderer {
    Snapshot snapshot;
    int opened;
    int closed;

    @Override
    public String id() {
        return "recording";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return Set.of(RenderCapability.SHADOWS);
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
