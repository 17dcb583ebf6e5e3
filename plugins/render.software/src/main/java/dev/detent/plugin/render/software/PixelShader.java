package dev.detent.plugin.render.software;

import dev.detent.assets.Material;
import dev.detent.render.Fog;
import dev.detent.render.Light;
import dev.detent.render.Snapshot;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Computes the colour of a sample, by the lighting formula in the manual. For one thread. */
final class PixelShader {
    private static final float DIELECTRIC_REFLECTANCE = 0.04f;
    private static final float MIN_ALPHA = 0.01f;
    private static final float TONE_MAP_SHOULDER = 0.8f;

    private final Snapshot snapshot;
    private final List<SoftwareShadowMap> shadows;
    private final @Nullable Fog fog;
    private final @Nullable Vector3fc orthographicDirection;
    private final double[] vertex = new double[VertexLayout.INTERPOLATED_SIZE];
    private final Vector4f texel = new Vector4f();
    private final Vector3f position = new Vector3f();
    private final Vector3f vertexNormal = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f toEye = new Vector3f();
    private final Vector3f toLight = new Vector3f();
    private final Vector3f diffuse = new Vector3f();
    private final Vector3f specular = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Vector3f fresnel = new Vector3f();
    private final Vector3fc white = new Vector3f(1);

    PixelShader(Snapshot snapshot, List<SoftwareShadowMap> shadows) {
        this.snapshot = snapshot;
        this.shadows = shadows;
        fog = snapshot.fog().orElse(null);
        orthographicDirection = snapshot.orthographicDirection().orElse(null);
    }

    void shade(ScreenTriangle triangle, int x, int y, Vector3f dest) {
        triangle.interpolate(x, y, vertex);
        PreparedDraw draw = triangle.preparedDraw();
        Material material = draw.material();
        draw.baseColor(vertex, texel).xyz(dest);
        if (material.isUnlit()) {
            return;
        }
        snapshot.eye().sub(read(VertexLayout.POSITION, position), toEye);
        float distance;
        if (orthographicDirection == null) {
            distance = toEye.length();
            toEye.normalize();
        } else {
            distance = -toEye.dot(orthographicDirection);
            orthographicDirection.negate(toEye);
        }
        findNormal(draw, triangle.isFront() ? 1 : -1);
        draw.metallicRoughness.sample(vertex, texel);
        float metallic = material.metallic() * texel.z;
        float roughness = material.roughness() * texel.y;
        dest.mul(1 - metallic, diffuse);
        specular.set(DIELECTRIC_REFLECTANCE).lerp(dest, metallic);
        draw.emissive.sample(vertex, texel).xyz(dest).mul(material.emissive());
        float occlusion = 1 + material.occlusionStrength() * (draw.occlusion.sample(vertex, texel).x - 1);
        addReflectedLight(roughness, occlusion, dest);
        dest.set(toneMap(dest.x), toneMap(dest.y), toneMap(dest.z));
        if (fog != null) {
            float clear =
                    (1 - smoothstep(fog.near(), fog.far(), distance)) * smoothstep(fog.bottom(), fog.top(), position.y);
            dest.lerp(fog.color(), 1 - clear);
        }
    }

    private void findNormal(PreparedDraw draw, float side) {
        normal.set(read(VertexLayout.NORMAL, vertexNormal).normalize());
        Vector3f tangent = read(VertexLayout.TANGENT, scratch);
        if (draw.normal.isPresent()
                && tangent.fma(-tangent.dot(vertexNormal), vertexNormal)
                        .normalize()
                        .isFinite()) {
            draw.normal.sample(vertex, texel).mul(2).sub(1, 1, 1, 1);
            float scale = draw.material().normalScale();
            vertexNormal
                    .cross(tangent, normal)
                    .mul((float) Math.signum(vertex[VertexLayout.TANGENT + 3]) * scale * texel.y)
                    .fma(scale * texel.x, tangent)
                    .fma(texel.z, vertexNormal)
                    .normalize();
        }
        vertexNormal.mul(side);
        if (!normal.mul(side).isFinite()) {
            normal.set(vertexNormal.set(toEye));
        }
    }

    private void addReflectedLight(float roughness, float occlusion, Vector3f dest) {
        float alpha = Math.max(roughness * roughness, MIN_ALPHA);
        float nv = Math.min(Math.abs(normal.dot(toEye)), 1);
        float mirroredUp = 2 * normal.dot(toEye) * normal.y - toEye.y;
        specular.lerp(white, (1 - roughness) * (1 - roughness) * schlickWeight(nv), fresnel);
        dest.fma(diffuse, ambient(normal.y).mul(occlusion));
        dest.fma(fresnel, ambient(mirroredUp + (normal.y - mirroredUp) * alpha).mul(occlusion));
        for (int i = 0; i < snapshot.lights().size(); i++) {
            Light light = snapshot.lights().get(i);
            float strength = aimAtLight(light);
            float nl = normal.dot(toLight);
            if (nl > 0) {
                strength *= nl * (light.shadowMaps().isEmpty() ? 1 : shadowFactor());
                Vector3f halfway = toLight.add(toEye, scratch).normalize();
                specular.lerp(white, schlickWeight(halfway.dot(toEye)), fresnel);
                float shine = ggxSpecular(alpha * alpha, nl, nv, Math.max(0, Math.min(1, halfway.dot(normal))));
                dest.fma(strength, diffuse.fma(shine, fresnel, scratch).mul(light.color()));
            }
        }
    }

    /** Sets {@link #toLight}, and returns the light's attenuation at this point. */
    private float aimAtLight(Light light) {
        if (light.kind() == Light.Kind.SUN) {
            light.direction().negate(toLight);
            return 1;
        }
        float squared = light.position().sub(position, toLight).lengthSquared();
        float reach = squared / (light.range() * light.range());
        float window = Math.max(0, 1 - reach * reach);
        toLight.normalize();
        return window * window / (1 + squared);
    }

    private float shadowFactor() {
        float facing = vertexNormal.dot(toLight);
        float normalOffset = 0.5f + 2.5f * (float) Math.sqrt(Math.max(0, 1 - facing * facing));
        for (int i = 0; i < shadows.size(); i++) {
            float light = shadows.get(i).shadowFactor(position, vertexNormal, normalOffset, scratch);
            if (light != SoftwareShadowMap.OUTSIDE) {
                return light;
            }
        }
        return 1;
    }

    private Vector3f read(int at, Vector3f dest) {
        return dest.set(vertex[at], vertex[at + 1], vertex[at + 2]);
    }

    private Vector3f ambient(float up) {
        return snapshot.groundLight().lerp(snapshot.skyLight(), (1 + up) / 2, scratch);
    }

    private static float smoothstep(float from, float to, float value) {
        float share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    private static float schlickWeight(float cosine) {
        float rest = Math.max(0, Math.min(1, 1 - cosine));
        return rest * rest * rest * rest * rest;
    }

    private static float ggxSpecular(float alphaSquared, float nl, float nv, float nh) {
        float spread = nh * nh * (alphaSquared - 1) + 1;
        double masking = nl * Math.sqrt(nv * nv * (1 - alphaSquared) + alphaSquared)
                + nv * Math.sqrt(nl * nl * (1 - alphaSquared) + alphaSquared);
        return (float) (alphaSquared / (2 * spread * spread * masking));
    }

    /** Compresses bright values smoothly towards 1 instead of clipping them. */
    private static float toneMap(float light) {
        return light <= TONE_MAP_SHOULDER
                ? light
                : 1 - (1 - TONE_MAP_SHOULDER) * (float) Math.exp((TONE_MAP_SHOULDER - light) / (1 - TONE_MAP_SHOULDER));
    }
}
