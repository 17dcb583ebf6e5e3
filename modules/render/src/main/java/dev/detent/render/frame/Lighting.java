package dev.detent.render.frame;

import dev.detent.plugin.Data;
import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.component.LightComponent;
import dev.detent.render.component.LightType;
import dev.detent.render.component.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights of one frame. */
record Lighting(Vector3fc sky, Vector3fc ground, List<Light> lights) {
    private record Lamp(
            Kind kind,
            Vector3fc color,
            Vector3fc direction,
            Vector3fc position,
            float range,
            List<ShadowMap> shadowMaps)
            implements Light {}

    /** Keeps the suns, then the point lights nearest to the camera. The oldest sun that wants shadows gets them. */
    static Lighting of(List<LightComponent> components, Stage stage, View view, List<InstanceBatch> batches) {
        List<LightComponent.Sun> suns = new ArrayList<>();
        List<LightComponent.Ambient> ambients = new ArrayList<>();
        List<Light> points = new ArrayList<>();
        for (LightComponent light : components) {
            if (!light.actor().level().isVisible()) {
                continue;
            }
            Matrix4f pose = light.actor().drawnMatrix(new Matrix4f());
            if (light.source() instanceof LightComponent.Sun sun) {
                Vector3f direction = pose.normalize3x3()
                        .transformDirection(sun.direction(), new Vector3f())
                        .normalize();
                suns.add(new LightComponent.Sun(sun.color(), direction, sun.shadows()));
            } else if (light.source() instanceof LightComponent.Point point) {
                Vector3f position = pose.getTranslation(new Vector3f());
                points.add(
                        new Lamp(Light.Kind.POINT, point.color(), new Vector3f(), position, point.range(), List.of()));
            } else if (light.source() instanceof LightComponent.Ambient ambient) {
                ambients.add(ambient);
            }
        }
        if (suns.isEmpty() && points.isEmpty() && ambients.isEmpty()) {
            suns.add(LightType.sun(Data.absent(), stage));
        }
        if (ambients.isEmpty()) {
            ambients.add(LightType.ambient(Data.absent()));
        }
        Vector3f sky = new Vector3f();
        Vector3f ground = new Vector3f();
        for (LightComponent.Ambient ambient : ambients) {
            sky.add(ambient.sky());
            ground.add(ambient.ground());
        }
        points.sort(Comparator.comparingDouble(point -> point.position().distanceSquared(view.eye())));
        Stream<Light> all = Stream.concat(shine(suns, view, batches).stream(), points.stream());
        return new Lighting(sky, ground, all.limit(Snapshot.MAX_LIGHTS).toList());
    }

    private static List<Light> shine(List<LightComponent.Sun> suns, View view, List<InstanceBatch> batches) {
        suns.sort(Comparator.comparing(sun -> !sun.shadows()));
        List<Light> lights = new ArrayList<>();
        for (LightComponent.Sun sun : suns) {
            List<ShadowMap> maps =
                    lights.isEmpty() && sun.shadows() ? ShadowFitter.fit(batches, view, sun.direction()) : List.of();
            lights.add(new Lamp(Light.Kind.SUN, sun.color(), sun.direction(), new Vector3f(), 0, maps));
        }
        return lights;
    }
}
