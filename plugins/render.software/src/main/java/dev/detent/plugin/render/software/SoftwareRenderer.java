package dev.detent.plugin.render.software;

import dev.detent.render.Draw;
import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws on the CPU: first the shadow maps, then the picture in parallel bands, which also limits the memory needed. */
final class SoftwareRenderer implements Renderer {
    private static final int BAND_HEIGHT = 32;

    private final MipmapCache mipmaps = new MipmapCache();
    private @Nullable Picture picture;

    @Override
    public void draw(Snapshot snapshot) {
        List<PreparedDraw> draws = prepare(snapshot.draws(), ScanlineBand.samplesAcross(snapshot));
        List<PreparedDraw> casters = prepare(snapshot.shadowDraws(), 1);
        mipmaps.sweep();
        List<SoftwareShadowMap> shadows = snapshot.shadowMaps().parallelStream()
                .map(map -> new SoftwareShadowMap(map, casters))
                .toList();
        int height = snapshot.height();
        int[] pixels = new int[snapshot.width() * height];
        IntStream.range(0, (height + BAND_HEIGHT - 1) / BAND_HEIGHT).parallel().forEach(index -> {
            int top = index * BAND_HEIGHT;
            new ScanlineBand(snapshot, top, Math.min(BAND_HEIGHT, height - top), new PixelShader(snapshot, shadows))
                    .draw(draws, pixels);
        });
        new SoftwareOverlayPass(snapshot, pixels).draw(snapshot.overlay());
        picture = Picture.of(snapshot.width(), height, pixels);
    }

    @Override
    public Picture read() {
        if (picture == null) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        return picture;
    }

    private List<PreparedDraw> prepare(List<Draw> draws, int samplesAcross) {
        return draws.stream()
                .map(draw -> new PreparedDraw(draw, mipmaps, samplesAcross))
                .toList();
    }
}
