package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Model;
import dev.detent.assets.Skin;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/** Adds a file's skins to its model, in their order. */
final class GltfSkinReader {
    private final GltfDocument document;
    private final AccessorReader accessors;
    private final GltfNodeTree nodes;

    /** A skin and its index in the model. */
    record AddedSkin(int index, Skin skin) {}

    GltfSkinReader(GltfDocument document, AccessorReader accessors, GltfNodeTree nodes) {
        this.document = document;
        this.accessors = accessors;
        this.nodes = nodes;
    }

    /** Returns them by their index in the file. One that no mesh uses is left out if it cannot be read. */
    Map<Integer, AddedSkin> addTo(Model.Builder model) {
        BitSet used = new BitSet();
        nodes.meshNodes().forEach(node -> node.posed().skin().ifPresent(used::set));
        Map<Integer, AddedSkin> added = new HashMap<>();
        int count = document.get("skins").kind() == Data.Kind.LIST
                ? document.all("skins").size()
                : 0;
        for (int index = 0; index < count; index++) {
            try {
                Skin skin = read(index);
                model.addSkin(skin);
                added.put(index, new AddedSkin(added.size(), skin));
            } catch (InputException e) {
                if (used.get(index)) {
                    throw e;
                }
            }
        }
        return added;
    }

    private Skin read(int index) {
        Data skin = document.all("skins").get(index);
        List<Data> joints = skin.get("joints").items();
        if (joints.isEmpty()) {
            throw skin.error("skin " + index + " has no joints");
        }
        GltfLimits.check(skin, joints.size(), GltfLimits.JOINTS, "joints a skin, in skin " + index);
        int[] jointNodes = joints.stream()
                .mapToInt(joint -> nodes.find(joint).orElseThrow(() -> joint.expected("a node of the scene")))
                .map(nodes::requireFinite)
                .toArray();
        Data binds = skin.get("inverseBindMatrices");
        return Skin.of(
                jointNodes,
                binds.isPresent()
                        ? inverseBinds(index, binds, joints.size())
                        : Collections.nCopies(joints.size(), new Matrix4f()));
    }

    private List<Matrix4f> inverseBinds(int skin, Data accessor, int joints) {
        UnpackedAccessor numbers = accessors.numbers(accessor, "MAT4");
        if (numbers.count() < joints) {
            throw accessor.error(
                    "skin " + skin + " has " + joints + " joints, but " + numbers.count() + " inverse bind matrices");
        }
        List<Matrix4f> matrices = new ArrayList<>();
        float[] columns = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
        for (int joint = 0; joint < joints; joint++) {
            for (int i = 0; i < 12; i++) {
                int at = i / 3 * 4 + i % 3;
                columns[at] = numbers.get(joint, at);
            }
            matrices.add(new Matrix4f().set(columns));
            if (!matrices.get(joint).isFinite()) {
                throw accessor.error(
                        "the inverse bind matrix of joint " + joint + " of skin " + skin + " is not finite");
            }
        }
        return matrices;
    }
}
