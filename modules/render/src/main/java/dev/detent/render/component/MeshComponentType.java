package dev.detent.render.component;

import dev.detent.assets.Lease;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.MeshSpec;
import dev.detent.render.RenderCapability;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.render.component.MeshComponent.MeshSettings;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads {@code mesh} entries of scene files, and creates their components. */
public final class MeshComponentType implements ComponentType {
    private static final List<String> SHAPES = List.of("box", "sphere", "capsule", "cylinder", "heightField", "file");
    private static final double MAX_RADIUS = 1e9;
    private static final Vector3fc WHITE = HexColors.linear(0xffffff);
    private static final Vector3fc LIGHT_GREY = HexColors.linear(0xc8c8c8);

    @Override
    public String name() {
        return "mesh";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return MeshComponent.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of(
                "box",
                "sphere",
                "capsule",
                "cylinder",
                "heightField",
                "file",
                "bevel",
                "color",
                "unlit",
                "opacity",
                "metallic",
                "roughness",
                "emissive",
                "doubleSided",
                "shadows",
                "hide",
                "lights",
                "background");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        RenderScene renderScene = definition.service(RenderScene.class);
        MeshSettings settings = read(definition.data(), definition::description, null, renderScene);
        // Only a scene is refused. Code must go on as it does on a server, which cannot check the names.
        ModelFile file = settings.file();
        if (file != null && !file.background() && !file.hidden().isEmpty() && renderScene.backend() != null) {
            try (Lease<Model> model = settings.source().get()) {
                file.requireKnownNodes(model.get());
            }
        }
        return settings;
    }

    static ComponentFactory read(MeshSpec spec, RenderScene renderScene) {
        return read(spec.entry(), () -> "a mesh made in code", spec.generated().orElse(null), renderScene);
    }

    /** Reads an entry. Code can give generated vertices in place of a shape key. */
    private static MeshSettings read(
            Data data, Supplier<String> description, @Nullable Mesh generated, RenderScene renderScene) {
        String shape = generated == null ? shapeKey(data, description) : "";
        if (generated != null
                && (generated.jointsPerVertex() > 0 || !generated.morphTargets().isEmpty())) {
            throw data.error(description.get() + " cannot have joints or morph targets; pass the result of Mesh.posed");
        }
        boolean ownColors = generated != null || shape.equals("file");
        Data tint = data.get("color");
        Vector4f color = new Vector4f(
                tint.isPresent() ? HexColors.read(tint) : ownColors ? WHITE : LIGHT_GREY,
                data.get("opacity").or(1).asFloat(0, 1));
        MeshRenderOptions options =
                readOptions(data, color.w < 1, !ownColors && !shape.equals("heightField"), renderScene);
        Data bevel = data.get("bevel");
        if (bevel.isPresent() && !shape.equals("box")) {
            throw new InputException(bevel.keyLocation(), "only a box can have a \"bevel\"");
        }
        MeshModelSource models = renderScene.models();
        if (shape.equals("file")) {
            ModelFile file = ModelFile.read(data);
            return new MeshSettings(renderScene, models.file(file), options, color, file);
        }
        ModelFile.refuseKeys(data);
        Supplier<Lease<Model>> source = generated == null
                ? source(shape, data.get(shape), bevel, models)
                : models.primitive(meshes -> generated, new Vector3f(1));
        return new MeshSettings(renderScene, source, options, color, null);
    }

    /** The settings of a component that shows nothing. */
    static MeshSettings empty(RenderScene renderScene) {
        MeshRenderOptions options = readOptions(Data.absent(), false, false, renderScene);
        return new MeshSettings(renderScene, renderScene.models()::empty, options, new Vector4f(1), null);
    }

    private static Supplier<Lease<Model>> source(String shape, Data value, Data bevel, MeshModelSource models) {
        return switch (shape) {
            case "box" -> box(value, bevel, models);
            case "sphere" -> models.primitive(meshes -> meshes.capsule(0), new Vector3f(value.asPositiveFloat()));
            case "capsule" -> capsule(value, models);
            case "cylinder" -> cylinder(value, models);
            default -> {
                HeightGrid field = new HeightGrid(value);
                yield models.primitive(meshes -> meshes.heightField(field), new Vector3f(1));
            }
        };
    }

    private static MeshRenderOptions readOptions(
            Data data, boolean translucent, boolean convex, RenderScene renderScene) {
        if (translucent) {
            renderScene.requireCapability(RenderCapability.BLENDING, data.get("opacity"));
        }
        return new MeshRenderOptions(
                override(data.get("metallic"), value -> value.asFloat(0, 1), renderScene),
                override(data.get("roughness"), value -> value.asFloat(0, 1), renderScene),
                override(data.get("emissive"), HexColors::read, renderScene),
                data.get("unlit").or(false).asBoolean(),
                translucent,
                data.get("doubleSided").or(false).asBoolean(),
                data.get("shadows").or(true).asBoolean(),
                convex);
    }

    private static <T> @Nullable T override(Data value, Function<Data, T> reader, RenderScene renderScene) {
        if (!value.isPresent()) {
            return null;
        }
        T read = reader.apply(value);
        renderScene.requireCapability(RenderCapability.METALLIC_ROUGHNESS, value);
        return read;
    }

    private static String shapeKey(Data data, Supplier<String> description) {
        List<String> given = new ArrayList<>(data.keys());
        given.retainAll(SHAPES);
        if (given.isEmpty()) {
            throw data.error(description.get() + " needs one of " + String.join(", ", SHAPES));
        }
        if (given.size() > 1) {
            throw new InputException(
                    data.get(given.get(1)).keyLocation(),
                    description.get() + " has both \"" + given.get(0) + "\" and \"" + given.get(1) + "\"; keep one");
        }
        return given.get(0);
    }

    private static Supplier<Lease<Model>> box(Data size, Data bevel, MeshModelSource models) {
        Vector3f sides = new Vector3f(size.asFloats(3));
        size.items().forEach(Data::asPositiveFloat);
        double shortest = size.items().get(sides.minComponent()).asDouble();
        float radius = bevel.or(0).asFloat(0, shortest / 2);
        // All boxes without a bevel share one scaled cube. A bevelled box cannot, as scaling would stretch the bevel.
        Vector3f unit = new Vector3f(1);
        return radius == 0
                ? models.primitive(meshes -> meshes.box(unit, 0), sides)
                : models.primitive(meshes -> meshes.box(sides, radius), unit);
    }

    private static Supplier<Lease<Model>> capsule(Data capsule, MeshModelSource models) {
        capsule.allowKeys("capsule", List.of("radius", "height"));
        float radius = capsule.get("radius").asPositiveFloat();
        float height = capsule.get("height").asPositiveFloat();
        float halfLength = height / (2 * radius) - 1;
        if (halfLength < 0 || halfLength > 1e6) {
            throw capsule.get("height").expected("from twice the radius to two million times it");
        }
        return models.primitive(meshes -> meshes.capsule(halfLength), new Vector3f(radius));
    }

    private static Supplier<Lease<Model>> cylinder(Data cylinder, MeshModelSource models) {
        cylinder.allowKeys("cylinder", List.of("radius", "topRadius", "height", "sides"));
        float bottom = cylinder.get("radius").asFloat(0, MAX_RADIUS);
        float top = cylinder.get("topRadius").or(bottom).asFloat(0, MAX_RADIUS);
        float widest = Math.max(bottom, top);
        if (widest == 0) {
            throw cylinder.get("radius").expected("above 0, unless \"topRadius\" is");
        }
        Vector3f scale = new Vector3f(widest, cylinder.get("height").asPositiveFloat(), widest);
        int sides = cylinder.get("sides").or(32).asInt(3, 256);
        CylinderShape shape = new CylinderShape(bottom / widest, top / widest, sides);
        return models.primitive(meshes -> meshes.cylinder(shape), scale);
    }
}
