package dev.detent.render.plugin;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import dev.detent.render.CameraSpec;
import dev.detent.render.LightSpec;
import dev.detent.render.MeshSpec;
import dev.detent.render.ScreenRay;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SceneFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.joml.Vector3f;

/** Saves specs as their scene entries, and builds them again through their own methods. */
record SavedRenderSpecs(SceneFolder scene) {
    List<SavedType<?>> types() {
        return List.of(
                SavedType.of("render.meshSpec", MeshSpec.class, this::writeMesh, this::readMesh),
                SavedType.of(
                        "render.lightSpec",
                        LightSpec.class,
                        (out, spec) -> out.object("entry", spec.entry()),
                        SavedRenderSpecs::readLight),
                SavedType.of(
                        "render.cameraSpec",
                        CameraSpec.class,
                        (out, spec) -> out.object("entry", spec.entry()),
                        SavedRenderSpecs::readCamera),
                SavedType.of(
                        "render.screenRay", ScreenRay.class, SavedRenderSpecs::writeRay, SavedRenderSpecs::readRay));
    }

    private void writeMesh(SaveWriter out, MeshSpec spec) {
        Data.ObjectBuilder entry = Data.object();
        spec.entry().keys().forEach(key -> {
            Data value = spec.entry().get(key);
            if (key.equals("file")) {
                scene.write(out, "file", Path.of(value.asString()));
            } else {
                entry.put(key, value);
            }
        });
        out.object("entry", entry.build());
        spec.generated().ifPresent(mesh -> out.object("generated", mesh));
    }

    private MeshSpec readMesh(SaveReader in) {
        Data entry = in.object("entry", Data.class);
        MeshSpec spec = readShape(in, entry);
        spec = with(spec, entry.get("bevel"), Data::asFloat, MeshSpec::withBevel);
        spec = with(spec, entry.get("color"), SavedRenderSpecs::rgb, MeshSpec::withColor);
        spec = with(spec, entry.get("opacity"), Data::asFloat, MeshSpec::withOpacity);
        spec = with(spec, entry.get("metallic"), Data::asFloat, MeshSpec::withMetallic);
        spec = with(spec, entry.get("roughness"), Data::asFloat, MeshSpec::withRoughness);
        spec = with(spec, entry.get("emissive"), SavedRenderSpecs::rgb, MeshSpec::withEmissive);
        spec = with(spec, entry.get("unlit"), Data::asBoolean, MeshSpec::withUnlit);
        spec = with(spec, entry.get("doubleSided"), Data::asBoolean, MeshSpec::withDoubleSided);
        spec = with(spec, entry.get("hide"), SavedRenderSpecs::names, MeshSpec::withHidden);
        spec = with(spec, entry.get("lights"), Data::asBoolean, MeshSpec::withLights);
        spec = with(spec, entry.get("background"), Data::asBoolean, MeshSpec::withBackground);
        return with(spec, entry.get("shadows"), Data::asBoolean, MeshSpec::withShadows);
    }

    private MeshSpec readShape(SaveReader in, Data entry) {
        if (in.has("file")) {
            return MeshSpec.file(scene.read(in, "file"));
        }
        if (in.has("generated")) {
            return MeshSpec.of(in.object("generated", Mesh.class));
        }
        if (entry.get("box").isPresent()) {
            Vector3f size = vector(entry.get("box"));
            return MeshSpec.box(size.x, size.y, size.z);
        }
        Data capsule = entry.get("capsule");
        if (capsule.isPresent()) {
            return MeshSpec.capsule(
                    capsule.get("radius").asFloat(), capsule.get("height").asFloat());
        }
        if (entry.get("cylinder").isPresent()) {
            return readCylinder(entry.get("cylinder"));
        }
        Data field = entry.get("heightField");
        if (field.isPresent()) {
            float[] size = field.get("size").asFloats(2);
            float[][] heights = field.get("heights").items().stream()
                    .map(row -> row.asFloats(row.items().size()))
                    .toArray(float[][]::new);
            return MeshSpec.heightField(size[0], size[1], heights);
        }
        return MeshSpec.sphere(entry.get("sphere").asFloat());
    }

    private static MeshSpec readCylinder(Data cylinder) {
        float radius = cylinder.get("radius").asFloat();
        float height = cylinder.get("height").asFloat();
        Data sides = cylinder.get("sides");
        return sides.isPresent()
                ? MeshSpec.cylinder(
                        radius,
                        cylinder.get("topRadius").asFloat(),
                        height,
                        sides.asInt(Integer.MIN_VALUE, Integer.MAX_VALUE))
                : MeshSpec.cylinder(radius, height);
    }

    private static LightSpec readLight(SaveReader in) {
        Data entry = in.object("entry", Data.class);
        LightSpec spec = switch (entry.get("kind").asString()) {
            case "sun" -> LightSpec.sun(vector(entry.get("direction")));
            case "point" -> LightSpec.point(entry.get("range").asFloat());
            case "ambient" -> LightSpec.ambient();
            default -> throw in.error("a light is of no known kind");
        };
        spec = with(spec, entry.get("color"), SavedRenderSpecs::rgb, LightSpec::withColor);
        spec = with(spec, entry.get("intensity"), Data::asFloat, LightSpec::withIntensity);
        spec = with(spec, entry.get("shadows"), Data::asBoolean, LightSpec::withShadows);
        return with(spec, entry.get("groundColor"), SavedRenderSpecs::rgb, LightSpec::withGroundColor);
    }

    private static CameraSpec readCamera(SaveReader in) {
        Data entry = in.object("entry", Data.class);
        Data height = entry.get("orthographic");
        CameraSpec spec = height.isPresent()
                ? CameraSpec.orthographic(height.asFloat())
                : CameraSpec.perspective(entry.get("fov").asFloat());
        spec = with(spec, entry.get("lookAt"), SavedRenderSpecs::vector, CameraSpec::lookingAt);
        return with(spec, entry.get("active"), Data::asBoolean, CameraSpec::withActive);
    }

    private static void writeRay(SaveWriter out, ScreenRay ray) {
        out.object("origin", ray.origin());
        out.object("direction", ray.direction());
    }

    private static ScreenRay readRay(SaveReader in) {
        return new ScreenRay(in.object("origin", Vector3f.class), in.object("direction", Vector3f.class));
    }

    private static <S, V> S with(S spec, Data value, Function<Data, V> reader, BiFunction<S, V, S> setter) {
        return value.isPresent() ? setter.apply(spec, reader.apply(value)) : spec;
    }

    private static Vector3f vector(Data value) {
        return new Vector3f(value.asFloats(3));
    }

    private static String[] names(Data list) {
        return list.items().stream().map(Data::asString).toArray(String[]::new);
    }

    private static int rgb(Data value) {
        return Integer.decode(value.asString());
    }
}
