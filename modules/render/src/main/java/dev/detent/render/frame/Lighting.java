package dev.detent.render.frame;

import dev.detent.plugin.Data;
import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.component.LightComponent;
import dev.detent.render.component.LightType;
import dev.detent.render.component.OneTimeWarning;
import dev.detent.render.component.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Chooses each frame's lights: the suns, and then the point lights nearest to the camera that reach into the view. */
final class Lighting {
    /** A point light ranks by its squared distance, so these come before any. */
    private static final float SUN_WITH_SHADOWS = -2;

    private static final float SUN = -1;

    final Vector3f sky = new Vector3f();
    final Vector3f ground = new Vector3f();

    private final Stage stage;
    private final OneTimeWarning tooMany;
    private final LightComponent.Sun defaultSun;
    private final LightComponent.Ambient defaultAmbient = LightType.ambient(Data.absent());
    private final Matrix4f pose = new Matrix4f();
    private final Vector3f place = new Vector3f();
    private final Vector3fc none = new Vector3f();

    /** The best so far, in order. */
    private final List<Candidate> chosen = new ArrayList<>();

    private static final class Candidate {
        final Vector3f place = new Vector3f();
        LightComponent.@Nullable Source source;
        float rank;
    }

    private record Lamp(
            Kind kind,
            Vector3fc color,
            Vector3fc direction,
            Vector3fc position,
            float range,
            List<ShadowMap> shadowMaps)
            implements Light {}

    Lighting(Stage stage, Consumer<String> warnings) {
        tooMany = new OneTimeWarning(warnings);
        this.stage = stage;
        defaultSun = LightType.sun(Data.absent(), stage);
    }

    /** Also sets the ambient light. The oldest sun that wants shadows gets them. */
    List<Light> choose(Culler culler, List<InstanceBatch> batches) {
        gather(culler);
        List<Light> lights = new ArrayList<>();
        for (Candidate candidate : chosen) {
            if (candidate.source instanceof LightComponent.Sun sun) {
                List<ShadowMap> maps = lights.isEmpty() && sun.shadows()
                        ? ShadowFitter.fit(batches, culler, candidate.place)
                        : List.of();
                lights.add(new Lamp(Light.Kind.SUN, sun.color(), candidate.place, none, 0, maps));
            } else if (candidate.source instanceof LightComponent.Point point) {
                lights.add(new Lamp(Light.Kind.POINT, point.color(), none, candidate.place, point.range(), List.of()));
            }
        }
        return Collections.unmodifiableList(lights);
    }

    private void gather(Culler culler) {
        chosen.clear();
        sky.zero();
        ground.zero();
        boolean anyLight = false;
        boolean anyAmbient = false;
        for (LightComponent light : stage.lights()) {
            if (light.actor().level().isVisible()) {
                anyLight = true;
                anyAmbient |= light.source() instanceof LightComponent.Ambient;
                light.actor().drawnMatrix(pose);
                consider(light.source(), culler);
            }
        }
        if (!anyLight) {
            pose.identity();
            consider(defaultSun, culler);
        }
        if (!anyAmbient) {
            consider(defaultAmbient, culler);
        }
    }

    private void consider(LightComponent.Source source, Culler culler) {
        if (source instanceof LightComponent.Ambient ambient) {
            sky.add(ambient.sky());
            ground.add(ambient.ground());
        } else if (source instanceof LightComponent.Sun sun) {
            pose.normalize3x3().transformDirection(sun.direction(), place).normalize();
            rank(source, sun.shadows() ? SUN_WITH_SHADOWS : SUN);
        } else if (source instanceof LightComponent.Point point
                && culler.sees(pose.getTranslation(place), point.range())) {
            rank(source, place.distanceSquared(culler.view().eye()));
        }
    }

    /** A full list hands its last place on, so that a thousand lights allocate no more than sixteen. */
    private void rank(LightComponent.Source source, float rank) {
        int at = chosen.size();
        if (at == Snapshot.MAX_LIGHTS) {
            tooMany.warn("more than " + Snapshot.MAX_LIGHTS + " lights reach into the view; the furthest are left out");
        }
        while (at > 0 && chosen.get(at - 1).rank > rank) {
            at--;
        }
        if (at < Snapshot.MAX_LIGHTS && place.isFinite()) {
            Candidate candidate =
                    chosen.size() == Snapshot.MAX_LIGHTS ? chosen.remove(chosen.size() - 1) : new Candidate();
            candidate.place.set(place);
            candidate.source = source;
            candidate.rank = rank;
            chosen.add(at, candidate);
        }
    }
}
