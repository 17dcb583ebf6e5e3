package dev.detent.render.component;

import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.List;

/**
 * The keys of a {@code mesh} entry that only a model from a file can have.
 *
 * @param value the value of {@code file}
 * @param hide the items of {@code hide}, which know where they were written
 */
record ModelFile(Data value, Path path, List<Data> hide, HiddenNodes hidden, boolean lights, boolean background) {
    static ModelFile read(Data entry) {
        List<Data> hide = entry.get("hide").isPresent() ? entry.get("hide").items() : List.of();
        return new ModelFile(
                entry.get("file"),
                entry.get("file").asPath(),
                hide,
                HiddenNodes.of(hide.stream().map(Data::asString).toList()),
                entry.get("lights").or(false).asBoolean(),
                entry.get("background").or(false).asBoolean());
    }

    /** Throws if the entry of a shape has one of these keys. */
    static void refuseKeys(Data entry) {
        for (String key : List.of("hide", "lights", "background")) {
            if (entry.get(key).isPresent()) {
                throw new InputException(
                        entry.get(key).keyLocation(), "only a mesh with a \"file\" can have \"" + key + "\"");
            }
        }
    }

    /** An error for a name that no node of a model has. It suggests the nearest. */
    static InputException unknownNode(Data name, Model model) {
        return name.unknown(
                "node",
                model.nodes().stream()
                        .map(ModelNode::name)
                        .filter(known -> !known.isEmpty())
                        .distinct()
                        .toList());
    }

    void requireKnownNodes(Model model) {
        for (Data name : hide) {
            if (!HiddenNodes.hasNode(model, name.asString())) {
                throw unknownNode(name, model);
            }
        }
    }

    /** A node's name, with its place in the scene file if {@code hide} has it. */
    Data mentionOf(String node) {
        return hide.stream()
                .filter(name -> name.asString().equals(node))
                .findFirst()
                .orElse(Data.of(node));
    }

    boolean isAt(Path other) {
        return path.equals(other)
                || path.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
    }
}
