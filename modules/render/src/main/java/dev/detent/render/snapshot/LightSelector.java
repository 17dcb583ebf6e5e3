package dev.detent.render.snapshot;

import dev.detent.plugin.Data;
import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.component.LightComponent;
import dev.detent.render.component.LightComponent.AmbientLight;
import dev.detent.render.component.LightComponent.LightSource;
import dev.detent.render.component.LightComponent.PointLight;
import dev.detent.render.component.LightComponent.SunLight;
import dev.detent.render.component.LightComponentType;
import dev.detent.render.component.ModelLights;
import dev.detent.render.component.OneTimeWarning;
import dev.detent.render.component.RenderScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Selects each frame's lights: the suns first, then the point lights that reach into the view, nearest first. */
final class LightSelector {
    /** Lower ranks come first. A point light's rank is its squared distance, so suns come before all of them. */
    private static final float SHADOWING_SUN_RANK = -2;

    private static final float SUN_RANK = -1;

    final Vector3f sky = new Vector3f();
    final Vector3f ground = new Vector3f();

    private final RenderScene renderScene;
    private final OneTimeWarning tooMany;
    private final SunLight defaultSun;
    private final AmbientLight defaultAmbient = LightComponentType.ambient(Data.absent());
    private final Matrix4f pose = new Matrix4f();
    private final Vector3f positionOrDirection = new Vector3f();
    private final Vector3fc zero = new Vector3f();

    /** The lights selected so far, ordered by rank. */
    private final List<RankedLight> selected = new ArrayList<>();

    private static final class RankedLight {
        final Vector3f positionOrDirection = new Vector3f();

        @Nullable
        LightSource source;

        float rank;
    }

    private record SnapshotLight(
            Kind kind,
            Vector3fc color,
            Vector3fc direction,
            Vector3fc position,
            float range,
            List<ShadowMap> shadowMaps)
            implements Light {}

    LightSelector(RenderScene renderScene, Consumer<String> warnings) {
        tooMany = new OneTimeWarning(warnings);
        this.renderScene = renderScene;
        defaultSun = LightComponentType.sun(Data.absent(), renderScene);
    }

    /** Selects the lights, and sums up {@link #sky} and {@link #ground}. Only the oldest shadowing sun gets shadows. */
    List<Light> select(FrustumCuller culler, List<InstanceBatch> batches) {
        gather(culler);
        List<Light> lights = new ArrayList<>();
        for (RankedLight candidate : selected) {
            if (candidate.source instanceof SunLight sun) {
                List<ShadowMap> maps = lights.isEmpty() && sun.shadows()
                        ? ShadowCascadeFitter.fit(batches, culler, candidate.positionOrDirection)
                        : List.of();
                lights.add(
                        new SnapshotLight(Light.Kind.SUN, sun.color(), candidate.positionOrDirection, zero, 0, maps));
            } else if (candidate.source instanceof PointLight point) {
                lights.add(new SnapshotLight(
                        Light.Kind.POINT,
                        point.color(),
                        zero,
                        candidate.positionOrDirection,
                        point.range(),
                        List.of()));
            }
        }
        return Collections.unmodifiableList(lights);
    }

    private void gather(FrustumCuller culler) {
        selected.clear();
        sky.zero();
        ground.zero();
        boolean anyLight = false;
        boolean anyAmbient = false;
        for (LightComponent light : renderScene.lights()) {
            if (light.actor().level().isVisible()) {
                anyLight = true;
                anyAmbient |= light.source() instanceof AmbientLight;
                light.actor().drawnMatrix(pose);
                consider(light.source(), culler);
            }
        }
        for (ModelLights model : renderScene.modelLights()) {
            for (int i = 0; i < model.count() && model.actor().level().isVisible(); i++) {
                anyLight |= model.source(i) instanceof SunLight;
                model.actor().drawnMatrix(pose).mulAffine(model.transform(i));
                consider(model.source(i), culler);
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

    private void consider(LightSource source, FrustumCuller culler) {
        if (source instanceof AmbientLight ambient) {
            sky.add(ambient.sky());
            ground.add(ambient.ground());
        } else if (source instanceof SunLight sun) {
            pose.normalize3x3()
                    .transformDirection(sun.direction(), positionOrDirection)
                    .normalize();
            insertByRank(source, sun.shadows() ? SHADOWING_SUN_RANK : SUN_RANK);
        } else if (source instanceof PointLight point
                && culler.maySeeSphere(pose.getTranslation(positionOrDirection), point.range())) {
            insertByRank(
                    source, positionOrDirection.distanceSquared(culler.view().eye()));
        }
    }

    /** When the list is full its last entry is reused, so a thousand lights allocate no more than sixteen do. */
    private void insertByRank(LightSource source, float rank) {
        int at = selected.size();
        if (at == Snapshot.MAX_LIGHTS) {
            tooMany.warn("more than " + Snapshot.MAX_LIGHTS + " lights reach into the view; the furthest are left out");
        }
        while (at > 0 && selected.get(at - 1).rank > rank) {
            at--;
        }
        if (at < Snapshot.MAX_LIGHTS && positionOrDirection.isFinite()) {
            RankedLight candidate =
                    selected.size() == Snapshot.MAX_LIGHTS ? selected.remove(selected.size() - 1) : new RankedLight();
            candidate.positionOrDirection.set(positionOrDirection);
            candidate.source = source;
            candidate.rank = rank;
            selected.add(at, candidate);
        }
    }
}
