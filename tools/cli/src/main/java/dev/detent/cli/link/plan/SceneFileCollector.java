package dev.detent.cli.link.plan;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Collects scenes and the files that they name: bindings, models, and the models' own files. */
final class SceneFileCollector {
    /** Only a mesh's {@code file} must exist. On a plugin's component, that key may name a file that it writes. */
    private static final Data MESH = Data.of("mesh");

    private static final Data BODY = Data.of("body");

    private final Set<Path> files;
    private final Set<String> gltfUsers = new HashSet<>();

    SceneFileCollector(Set<Path> files) {
        this.files = files;
    }

    /** The types of the stock components that have named a glTF model. */
    Set<String> gltfUsers() {
        return Set.copyOf(gltfUsers);
    }

    void addScene(Data path) {
        if (!Files.isRegularFile(path.asPath())) {
            throw path.error("there is no scene file " + path.asPath());
        }
        if (files.add(BundledContent.absolute(path.asPath()))) {
            Data scene = JsonReader.read(path.asPath());
            search(scene, new OverrideTypes(scene));
            if (scene.kind() == Data.Kind.OBJECT && scene.get("bindings").kind() == Data.Kind.STRING) {
                requireFile(scene.get("bindings"));
                addIfThere(scene.get("bindings"));
            }
        }
    }

    private void search(Data value, OverrideTypes types) {
        if (value.kind() == Data.Kind.LIST) {
            value.items().forEach(item -> search(item, types));
        } else if (value.kind() == Data.Kind.OBJECT) {
            addFilesOf(value, value.get("type"));
            Data overrides = value.get("overrides");
            if (overrides.kind() == Data.Kind.OBJECT) {
                overrides.keys().forEach(name -> addFilesOf(overrides.get(name), types.typeOf(value, name)));
            }
            value.keys().forEach(key -> search(value.get(key), types));
        }
    }

    private void addFilesOf(Data component, Data type) {
        fileOf(component).forEach(MESH.equals(type) ? file -> addModel(file, MESH) : this::addIfThere);
        if (BODY.equals(type)) {
            addColliders(component);
        }
    }

    /** Adds the models that a body, or a part of a compound, takes its shape from. */
    private void addColliders(Data shape) {
        if (shape.kind() == Data.Kind.OBJECT) {
            Stream.of(shape.get("hull"), shape.get("mesh"))
                    .filter(value -> value.kind() == Data.Kind.STRING)
                    .forEach(file -> addModel(file, BODY));
            if (shape.get("compound").kind() == Data.Kind.LIST) {
                shape.get("compound").items().forEach(this::addColliders);
            }
        }
    }

    private void addModel(Data file, Data user) {
        requireFile(file);
        if (isGltf(file.asPath())) {
            gltfUsers.add(user.asString());
        }
        addIfThere(file);
    }

    private void addIfThere(Data file) {
        Path path = file.asPath();
        if (isRelative(file) && Files.isRegularFile(path) && files.add(BundledContent.absolute(path))) {
            addPartsOfModel(path);
        }
    }

    /** Adds the buffers and images of a glTF model. Reporting a missing one is left to the loader. */
    private void addPartsOfModel(Path model) {
        if (isGltf(model)) {
            for (String uri : GltfExternalFiles.of(model)) {
                Path part = Data.of(uri).at(Location.of(model)).asPath();
                if (isRelative(Data.of(uri)) && Files.isRegularFile(part)) {
                    files.add(BundledContent.absolute(part));
                }
            }
        }
    }

    private static boolean isGltf(Path model) {
        String name = model.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".gltf") || name.endsWith(".glb");
    }

    private static Stream<Data> fileOf(Data object) {
        return object.kind() == Data.Kind.OBJECT && object.get("file").kind() == Data.Kind.STRING
                ? Stream.of(object.get("file"))
                : Stream.empty();
    }

    private static void requireFile(Data file) {
        if (!isRelative(file)) {
            throw file.error("a bundled scene cannot find " + file + " on another machine; make the path relative");
        }
        if (!Files.isRegularFile(file.asPath())) {
            throw file.error("there is no file " + file.asPath() + " to bundle");
        }
    }

    private static boolean isRelative(Data file) {
        return !file.asString().matches("(?s)([/\\\\]|[A-Za-z]:).*");
    }
}
