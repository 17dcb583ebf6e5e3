package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** Draws the lit scene into the bound framebuffer. */
final class ScenePass {
    private final Program program = new Program("mesh.vert", "surface.glsl", "scene.frag");

    void draw(Snapshot snapshot, List<ShadowMap> maps, Geometry geometry) {
        program.use();
        program.set("viewProjection", snapshot.viewProjection());
        program.set("eye", snapshot.eye());
        program.set("skyLight", snapshot.skyLight());
        program.set("groundLight", snapshot.groundLight());
        setLights(snapshot.lights());
        setShadows(maps);
        geometry.draw(snapshot.batches(), program, this::setSurface);
    }

    private void setLights(List<Light> lights) {
        program.set("lightCount", lights.size());
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            boolean sun = light.kind() == Light.Kind.SUN;
            program.set("lights[" + i + "].color", light.color());
            program.set("lights[" + i + "].place", sun ? light.direction() : light.position());
            program.set("lights[" + i + "].range", sun ? 0f : light.range());
        }
    }

    private void setShadows(List<ShadowMap> maps) {
        program.set("shadowDepths", ShadowPass.TEXTURE_UNIT);
        program.set("shadowMapCount", maps.size());
        for (int i = 0; i < maps.size(); i++) {
            program.set("shadowMaps[" + i + "].viewProjection", maps.get(i).viewProjection());
            program.set("shadowMaps[" + i + "].texelSize", maps.get(i).texelSize());
        }
    }

    private void setSurface(Batch batch) {
        Material material = batch.material();
        program.set("unlit", material.isUnlit() ? 1 : 0);
        program.set("metallic", material.metallic());
        program.set("roughness", material.roughness());
        program.set("emissive", material.emissive());
        GL33C.glFrontFace(batch.isMirrored() ? GL33C.GL_CW : GL33C.GL_CCW);
        if (material.isDoubleSided()) {
            GL33C.glDisable(GL33C.GL_CULL_FACE);
        } else {
            GL33C.glEnable(GL33C.GL_CULL_FACE);
        }
    }
}
