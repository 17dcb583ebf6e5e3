package dev.detent.cli.link.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects scenes and the files that they name: bindings, models, and the models' own files. */
final class SceneFileCollector {
    /** Only a mesh's {@code file} must exist. On a plugin's component, that key may name a file that it writes. */
    private static final Data MESH = Data.of("mesh");

    private static final Data BODY = Data.of("body");
    private static final Data ANIMATION = Data.of("animation");
    private static final Data SOCKET = Data.of("socket");

    private final Set<Path> files;
    private final Map<Path, GltfNeeds> models = new HashMap<>();
    private final ModelPlugins plugins = new ModelPlugins();

    /** The models whose buffers and images are bundled, for the folder of each scene. */
    private final Map<Path, Set<Path>> modelsByScene = new HashMap<>();

    /** That of the scene that is being searched. */
    private Path sceneFolder = Path.of("");

    SceneFileCollector(Set<Path> files) {
        this.files = files;
    }

    ModelPlugins plugins() {
        return plugins;
    }

    /** Adds what a bundled file needs, if it is a glTF model that no scene has named. Any scene may load it. */
    void addUnnamed(Path file) {
        if (GltfNeeds.isGltf(file) && !models.containsKey(file)) {
            try {
                GltfNeeds needs = GltfNeeds.of(file);
                plugins.addOther(needs);
                modelsByScene.keySet().forEach(scene -> addPartsOfModel(file, needs, scene));
            } catch (InputException unreadable) {
                // The game may never load it, and the loader reports the fault if it does.
                return;
            }
        }
    }

    void addScene(Data path) {
        if (!Files.isRegularFile(path.asPath())) {
            throw path.error("there is no scene file " + path.asPath());
        }
        if (files.add(BundledContent.absolute(path.asPath()))) {
            sceneFolder = requireNonNull(BundledContent.absolute(path.asPath()).getParent());
            modelsByScene.putIfAbsent(sceneFolder, new HashSet<>());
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
        fileOf(component).forEach(MESH.equals(type) ? file -> addModel(file, plugins::addMesh) : this::addIfThere);
        if (BODY.equals(type)) {
            addColliders(component);
        }
        if (ANIMATION.equals(type) || SOCKET.equals(type)) {
            plugins.addAnimation();
        }
        Data clipFiles = OverrideTypes.member(component, "files");
        if (ANIMATION.equals(type) && clipFiles.kind() == Data.Kind.LIST) {
            for (Data file : clipFiles.items()) {
                // A game's own type of this name may list files that need not exist.
                if (file.kind() == Data.Kind.STRING && GltfNeeds.isGltf(file.asPath())) {
                    addModel(file, onlyClipsAreRead -> {});
                } else if (file.kind() == Data.Kind.STRING) {
                    addIfThere(file);
                }
            }
        }
    }

    /** Adds the models that a body, or a part of a compound, takes its shape from. */
    private void addColliders(Data shape) {
        if (shape.kind() == Data.Kind.OBJECT) {
            Stream.of(shape.get("hull"), shape.get("mesh"))
                    .filter(value -> value.kind() == Data.Kind.STRING)
                    .forEach(file -> addModel(file, plugins::addCollider));
            if (shape.get("compound").kind() == Data.Kind.LIST) {
                shape.get("compound").items().forEach(this::addColliders);
            }
        }
    }

    /** Bundles a model that must exist, and tells its user what it needs if it is glTF. */
    private void addModel(Data file, Consumer<GltfNeeds> user) {
        requireFile(file);
        Path model = file.asPath();
        files.add(BundledContent.absolute(model));
        if (GltfNeeds.isGltf(model)) {
            GltfNeeds needs = models.computeIfAbsent(BundledContent.absolute(model), unused -> GltfNeeds.of(model));
            user.accept(needs);
            if (requireNonNull(modelsByScene.get(sceneFolder)).add(BundledContent.absolute(model))) {
                addPartsOfModel(model, needs, sceneFolder);
            }
        }
    }

    private void addIfThere(Data file) {
        Path path = file.asPath();
        if (isRelative(file) && Files.isRegularFile(path)) {
            addModel(file, plugins::addOther);
        }
    }

    /**
     * Adds the buffers and images that the loader would read. A model cannot pull any other file into an image.
     * Reporting a missing or a forbidden one is left to the loader.
     */
    private void addPartsOfModel(Path model, GltfNeeds needs, Path scene) {
        Path own = requireNonNull(BundledContent.absolute(model).getParent());
        Path allowed = own.startsWith(scene) ? scene : own;
        for (String uri : needs.uris()) {
            Path part =
                    BundledContent.absolute(Data.of(uri).at(Location.of(model)).asPath());
            if (isRelative(Data.of(uri)) && part.startsWith(allowed) && Files.isRegularFile(part)) {
                files.add(part);
            }
        }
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
