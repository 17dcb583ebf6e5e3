package com.example.courier.model;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A bone of the courier, who faces +Z and has his left side at +X. At rest his arms hang straight down, and every
 * bone's axes are the model's.
 *
 * @param parent null for the root
 * @param rest where the bone starts, in the model's space
 */
record Bone(int index, String name, Bone parent, Vector3fc rest) {
    static final List<String> FINGERS = List.of("index", "middle", "ring");

    /** How far a hand's wrist is from the middle of the parcel, sideways and backwards. */
    static final float GRIP_WIDTH = 0.175f;

    static final float GRIP_DEPTH = 0.08f;

    /** Parents come first. */
    static final List<Bone> ALL = skeleton();

    enum Side {
        L(1),
        R(-1);

        /** The direction along X. */
        final float sign;

        Side(float sign) {
            this.sign = sign;
        }

        Bone bone(String name) {
            return named(name + "." + this);
        }
    }

    static Bone named(String name) {
        return find(ALL, name);
    }

    /** Where it starts, from its parent. */
    Vector3f offset() {
        return parent == null ? new Vector3f(rest) : rest.sub(parent.rest, new Vector3f());
    }

    boolean isUnder(Bone ancestor) {
        return equals(ancestor) || parent != null && parent.isUnder(ancestor);
    }

    private static List<Bone> skeleton() {
        List<Bone> bones = new ArrayList<>(List.of(new Bone(0, "root", null, new Vector3f())));
        add(bones, "hips", "root", 0, 0.76f, 0);
        add(bones, "spine", "hips", 0, 0.84f, 0);
        add(bones, "chest", "spine", 0, 0.98f, 0);
        add(bones, "neck", "chest", 0, 1.16f, 0);
        add(bones, "head", "neck", 0, 1.23f, 0);
        add(bones, "pack", "chest", 0, 1.1f, -0.11f);
        add(bones, "tuft1", "head", 0, 1.38f, -0.19f);
        add(bones, "tuft2", "tuft1", 0, 1.28f, -0.19f);
        for (Side side : Side.values()) {
            String s = "." + side;
            float x = side.sign;
            add(bones, "shoulder" + s, "chest", 0.05f * x, 1.11f, 0);
            add(bones, "upperArm" + s, "shoulder" + s, 0.175f * x, 1.1f, 0);
            add(bones, "forearm" + s, "upperArm" + s, 0.175f * x, 0.89f, 0);
            add(bones, "hand" + s, "forearm" + s, 0.175f * x, 0.69f, 0);
            add(bones, "thumb" + s, "hand" + s, 0.17f * x, 0.665f, 0.035f);
            for (String finger : FINGERS) {
                float z = 0.025f * (1 - FINGERS.indexOf(finger));
                add(bones, finger + 1 + s, "hand" + s, 0.175f * x, 0.62f, z);
                add(bones, finger + 2 + s, finger + 1 + s, 0.175f * x, 0.59f, z);
            }
            add(bones, "thigh" + s, "hips", 0.08f * x, 0.72f, 0);
            add(bones, "shin" + s, "thigh" + s, 0.08f * x, 0.4f, 0);
            add(bones, "foot" + s, "shin" + s, 0.08f * x, 0.08f, 0);
            add(bones, "toes" + s, "foot" + s, 0.08f * x, 0.02f, 0.11f);
        }
        // It moves no vertex. When both hands hold the parcel, this is midway between them.
        add(bones, "grip", "hand.R", GRIP_WIDTH - 0.175f, 0.69f - GRIP_DEPTH, 0);
        return List.copyOf(bones);
    }

    private static void add(List<Bone> bones, String name, String parent, float x, float y, float z) {
        bones.add(new Bone(bones.size(), name, find(bones, parent), new Vector3f(x, y, z)));
    }

    private static Bone find(List<Bone> bones, String name) {
        return bones.stream().filter(bone -> bone.name.equals(name)).findFirst().orElseThrow();
    }
}
