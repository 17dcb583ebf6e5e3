package dev.detent.render.snapshot;

import dev.detent.plugin.Data;
import dev.detent.render.Fog;
import dev.detent.render.RenderCapability;
import dev.detent.render.component.HexColors;
import dev.detent.render.component.RenderScene;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The scene file's keys {@code background} and {@code fog}.
 *
 * @param color the linear colour that the picture is cleared to; a sky covers it
 */
public record BackgroundAndFog(
        Vector3fc color, @Nullable SkyDome sky, @Nullable Fog fog) {
    private static final double MAX_METRES = 1e9;

    /** Further away than anything is drawn. Fog that starts there has no effect. */
    private static final float OUT_OF_REACH = 1e30f;

    private record SceneFog(Vector3fc color, float near, float far, float bottom, float top) implements Fog {}

    /** Reads and checks both keys, either of which may be absent. */
    public static BackgroundAndFog read(Data background, Data fog, RenderScene scene) {
        Fog sceneFog = fog.isPresent() ? readFog(fog, scene) : null;
        if (background.kind() != Data.Kind.LIST) {
            return new BackgroundAndFog(HexColors.read(background.or("#202830")), null, sceneFog);
        }
        NavigableMap<Float, Vector3fc> stops = readGradient(background);
        return new BackgroundAndFog(stops.firstEntry().getValue(), new SkyDome(stops), sceneFog);
    }

    private static NavigableMap<Float, Vector3fc> readGradient(Data list) {
        NavigableMap<Float, Vector3fc> stops = new TreeMap<>();
        for (Data stop : list.items()) {
            stop.allowKeys("a colour of the sky", List.of("degrees", "color"));
            float degrees = stop.get("degrees").asFloat(-90, 90);
            if (!stops.isEmpty() && degrees <= stops.lastKey()) {
                throw stop.get("degrees").expected("more than those of the colour before");
            }
            stops.put(degrees, HexColors.read(stop.get("color")));
        }
        if (stops.size() < 2) {
            throw list.expected("a colour, or a list of at least two with their degrees");
        }
        return stops;
    }

    private static Fog readFog(Data fog, RenderScene scene) {
        fog.allowKeys("the fog", List.of("color", "distance", "height"));
        Vector3fc color = HexColors.read(fog.get("color"));
        Data distance = fog.get("distance");
        Data height = fog.get("height");
        if (!distance.isPresent() && !height.isPresent()) {
            throw fog.error("the fog needs \"distance\", \"height\" or both");
        }
        float[] away = distance.isPresent() ? readRange(distance, 0) : new float[] {OUT_OF_REACH, 2 * OUT_OF_REACH};
        float[] up =
                height.isPresent() ? readRange(height, -MAX_METRES) : new float[] {-2 * OUT_OF_REACH, -OUT_OF_REACH};
        scene.requireCapability(RenderCapability.FOG, fog);
        return new SceneFog(color, away[0], away[1], up[0], up[1]);
    }

    private static float[] readRange(Data pair, double min) {
        float[] ends = pair.asFloats(2);
        pair.items().forEach(end -> end.asFloat(min, MAX_METRES));
        if (ends[0] >= ends[1]) {
            throw pair.items().get(1).expected("more than the number before it");
        }
        return ends;
    }
}
