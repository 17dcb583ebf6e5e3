package dev.detent.plugin.render.software;

import dev.detent.assets.Material;
import dev.detent.render.Light;
import dev.detent.render.Snapshot;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Lights samples by the formula in the manual. For one thread. */
final class Shader {
    private static final float PLAIN_REFLECTANCE = 0.04f;
    private static final float SHOULDER = 0.8f;

    private final Snapshot snapshot;
    private final List<ShadowImage> shadows;
    private final double[] vertex = new double[Vertex.SIZE];
    private final Vector4f base = new Vector4f();
    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f toEye = new Vector3f();
    private final Vector3f toLight = new Vector3f();
    private final Vector3f diffuse = new Vector3f();
    private final Vector3f specular = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    Shader(Snapshot snapshot, List<ShadowImage> shadows) {
        this.snapshot = snapshot;
        this.shadows = shadows;
    }

    void shade(Triangle triangle, int x, int y, Vector3f dest) {
        triangle.interpolate(x, y, vertex);
        triangle.surface().baseColor(vertex, base);
        Material material = triangle.surface().material();
        dest.set(base.x, base.y, base.z);
        if (material.isUnlit()) {
            return;
        }
        read(Vertex.POSITION, position);
        read(Vertex.NORMAL, normal).normalize(triangle.isFront() ? 1 : -1);
        snapshot.eye().sub(position, toEye).normalize();
        if (!normal.isFinite()) {
            normal.set(toEye);
        }
        dest.mul(1 - material.metallic(), diffuse);
        specular.set(PLAIN_REFLECTANCE).lerp(dest, material.metallic());

        dest.set(material.emissive());
        dest.fma(diffuse, ambient(normal.y));
        dest.fma(specular, ambient(2 * normal.dot(toEye) * normal.y - toEye.y));
        float alpha = Math.max(material.roughness() * material.roughness(), 0.04f);
        for (int i = 0; i < snapshot.lights().size(); i++) {
            addLight(snapshot.lights().get(i), 2 / (alpha * alpha) - 1, dest);
        }
        dest.set(soften(dest.x), soften(dest.y), soften(dest.z));
    }

    private Vector3f read(int at, Vector3f dest) {
        return dest.set(vertex[at], vertex[at + 1], vertex[at + 2]);
    }

    private Vector3f ambient(float up) {
        return snapshot.groundLight().lerp(snapshot.skyLight(), (1 + up) / 2, scratch);
    }

    private void addLight(Light light, float shininess, Vector3f dest) {
        float strength = 1;
        if (light.kind() == Light.Kind.SUN) {
            light.direction().negate(toLight);
        } else {
            float squared = light.position().sub(position, toLight).lengthSquared();
            float reach = squared / (light.range() * light.range());
            float window = Math.max(0, 1 - reach * reach);
            strength = window * window / (1 + squared);
            toLight.normalize();
        }
        float facing = normal.dot(toLight);
        if (!(facing > 0)) {
            return;
        }
        strength *= facing * (light.shadowMaps().isEmpty() ? 1 : sunlight(facing));
        if (strength > 0) {
            float aligned = Math.max(0, toLight.add(toEye, scratch).normalize().dot(normal));
            float highlight = (shininess + 8) / 8 * (float) Math.pow(aligned, shininess);
            dest.fma(strength, diffuse.fma(highlight, specular, scratch).mul(light.color()));
        }
    }

    private float sunlight(float facing) {
        float lift = 0.5f + 2.5f * (float) Math.sqrt(Math.max(0, 1 - facing * facing));
        for (int i = 0; i < shadows.size(); i++) {
            float light = shadows.get(i).light(position, normal, lift, scratch);
            if (light != ShadowImage.OUTSIDE) {
                return light;
            }
        }
        return 1;
    }

    /** Bends the brightest values towards 1 instead of cutting them off. */
    private static float soften(float light) {
        return light <= SHOULDER ? light : 1 - (1 - SHOULDER) * (float) Math.exp((SHOULDER - light) / (1 - SHOULDER));
    }
}
