package dev.detent.render.plugin;

import dev.detent.plugin.Data;
import dev.detent.render.Fog;
import dev.detent.render.RenderCapability;
import dev.detent.render.component.HexColors;
import dev.detent.render.component.RenderScene;
import dev.detent.render.snapshot.BackgroundAndFog;
import dev.detent.render.snapshot.SkyDome;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.joml.Vector3fc;

/** Reads the scene's keys {@code background} and {@code fog}. */
final class Atmosphere {
    private static final double MAX_METRES = 1e9;

    /** Further than anything is drawn. */
    private static final float NEVER = 1e30f;

    private record SceneFog(Vector3fc color, float near, float far, float bottom, float top) implements Fog {}

    private Atmosphere() {}

    static BackgroundAndFog read(Data background, Data fog, RenderScene renderScene) {
        Fog haze = fog.isPresent() ? fog(fog, renderScene) : null;
        if (background.kind() != Data.Kind.LIST) {
            return new BackgroundAndFog(HexColors.read(background.or("#202830")), null, haze);
        }
        NavigableMap<Float, Vector3fc> stops = stops(background);
        return new BackgroundAndFog(stops.firstEntry().getValue(), new SkyDome(stops), haze);
    }

    private static NavigableMap<Float, Vector3fc> stops(Data list) {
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

    private static Fog fog(Data fog, RenderScene renderScene) {
        fog.allowKeys("the fog", List.of("color", "distance", "height"));
        Vector3fc color = HexColors.read(fog.get("color"));
        Data distance = fog.get("distance");
        Data height = fog.get("height");
        if (!distance.isPresent() && !height.isPresent()) {
            throw fog.error("the fog needs \"distance\", \"height\" or both");
        }
        float[] away = distance.isPresent() ? span(distance, 0) : new float[] {NEVER, 2 * NEVER};
        float[] down = height.isPresent() ? span(height, -MAX_METRES) : new float[] {-2 * NEVER, -NEVER};
        renderScene.requireCapability(RenderCapability.FOG, fog);
        return new SceneFog(color, away[0], away[1], down[0], down[1]);
    }

    private static float[] span(Data pair, double least) {
        float[] ends = pair.asFloats(2);
        pair.items().forEach(end -> end.asFloat(least, MAX_METRES));
        if (ends[0] >= ends[1]) {
            throw pair.items().get(1).expected("more than the number before it");
        }
        return ends;
    }
}
