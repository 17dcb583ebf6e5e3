package com.example.courier.model;

import com.example.courier.model.Bone.Side;
import com.example.courier.model.MeshBuilder.Ring;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The courier's shapes, in metres: a skinned body, and eyes and a mouth that have a morph target each. */
final class Figure {
    private static final int SKIN = 0xf2b890;
    private static final int HAIR = 0x6b3a22;
    private static final int JACKET = 0x2f7fd0;
    private static final int TROUSERS = 0x2c3a5e;
    private static final int RED = 0xe2503c;
    private static final int YELLOW = 0xffc84a;
    private static final int LEATHER = 0x9a5a30;
    private static final int WHITE = 0xf6f1e6;
    private static final int DARK = 0x2a1c1c;

    private static final float EYE_HEIGHT = 1.365f;
    private static final float MOUTH_HEIGHT = 1.277f;

    private static final Vector3fc UP = at(0, 1, 0);
    private static final Vector3fc DOWN = at(0, -1, 0);
    private static final Vector3fc AHEAD = at(0, 0, 1);

    private Figure() {}

    static MeshBuilder body() {
        MeshBuilder mesh = new MeshBuilder();
        addTrunk(mesh);
        addHead(mesh);
        for (Side side : Side.values()) {
            addArm(mesh, side);
            addLeg(mesh, side);
        }
        return mesh;
    }

    static MeshBuilder eyes() {
        MeshBuilder mesh = new MeshBuilder();
        mesh.bind(Bone.named("head"));
        for (Side side : Side.values()) {
            mesh.blob(DARK, 9, 1, at(0.064f * side.sign, EYE_HEIGHT, 0.151f), at(0.019f, 0.03f, 0.014f));
            mesh.blob(WHITE, 6, 1, at(0.064f * side.sign + 0.006f, 1.377f, 0.162f), at(0.006f, 0.007f, 0.004f));
        }
        return mesh;
    }

    /** How far a point of the eyes moves as they close. */
    static Vector3f blink(Vector3fc point) {
        return at(0, 0.85f * (EYE_HEIGHT - point.y()) - 0.008f, 0);
    }

    static MeshBuilder mouth() {
        MeshBuilder mesh = new MeshBuilder();
        mesh.bind(Bone.named("head"));
        mesh.blob(0x8a2f2a, 12, 1, at(0, MOUTH_HEIGHT, 0.141f), at(0.027f, 0.006f, 0.01f));
        return mesh;
    }

    /** How far a point of the mouth moves in a smile: it opens and widens, and its corners rise. */
    static Vector3f smile(Vector3fc point) {
        float corner = point.x() * point.x();
        return at(point.x(), 1.6f * (point.y() - MOUTH_HEIGHT) + 30 * corner, 0.003f - 3 * corner);
    }

    private static void addTrunk(MeshBuilder mesh) {
        mesh.bind(UP, 0.07f, Bone.named("hips"), Bone.named("spine"), Bone.named("chest"));
        mesh.tube(
                JACKET,
                16,
                0,
                0,
                new Ring(1.17f, 0.04f, 0.04f),
                new Ring(1.15f, 0.115f, 0.075f),
                new Ring(1.11f, 0.15f, 0.1f),
                new Ring(1.04f, 0.148f, 0.115f),
                new Ring(0.97f, 0.14f, 0.115f),
                new Ring(0.9f, 0.135f, 0.11f),
                new Ring(0.83f, 0.142f, 0.112f),
                new Ring(0.77f, 0.158f, 0.12f),
                new Ring(0.755f, 0.13f, 0.1f));
        mesh.blob(TROUSERS, 12, 0.8f, at(0, 0.75f, 0), at(0.142f, 0.1f, 0.1f));
        for (float y : new float[] {0.86f, 0.95f, 1.04f}) {
            mesh.blob(YELLOW, 6, 1, at(0, y, 0.113f), at(0.014f, 0.014f, 0.009f));
        }
        mesh.blob(RED, 12, 0.8f, at(0, 1.175f, 0.005f), at(0.09f, 0.036f, 0.088f));
        mesh.blob(RED, 6, 0.8f, at(0.04f, 1.12f, 0.098f), at(0.028f, 0.055f, 0.018f));

        mesh.bind(Bone.named("pack"));
        mesh.blob(LEATHER, 12, 0.45f, at(0, 0.98f, -0.165f), at(0.115f, 0.125f, 0.062f));
        mesh.blob(YELLOW, 12, 0.45f, at(0, 1.06f, -0.168f), at(0.121f, 0.055f, 0.069f));
    }

    private static void addHead(MeshBuilder mesh) {
        mesh.bind(UP, 0.03f, Bone.named("chest"), Bone.named("neck"), Bone.named("head"));
        mesh.tube(SKIN, 8, 0, 0, round(1.26f, 0.05f), round(1.2f, 0.045f), round(1.15f, 0.05f));

        mesh.bind(Bone.named("head"));
        mesh.blob(SKIN, 21, 0.92f, at(0, 1.36f, 0), at(0.168f, 0.158f, 0.16f));
        mesh.blob(0xeb9f7c, 6, 1, at(0, 1.325f, 0.16f), at(0.021f, 0.017f, 0.02f));
        mesh.blob(HAIR, 15, 0.92f, at(0, 1.385f, -0.038f), at(0.178f, 0.145f, 0.152f));
        for (Side side : Side.values()) {
            mesh.blob(SKIN, 6, 1, at(0.17f * side.sign, 1.345f, 0.015f), at(0.022f, 0.036f, 0.024f));
        }
        mesh.tube(
                RED,
                18,
                0,
                -0.012f,
                round(1.575f, 0),
                round(1.565f, 0.08f),
                round(1.535f, 0.14f),
                round(1.49f, 0.175f),
                round(1.44f, 0.186f),
                round(1.43f, 0.15f));
        mesh.blob(TROUSERS, 12, 0.9f, at(0, 1.445f, 0.15f), at(0.125f, 0.013f, 0.115f));
        mesh.blob(YELLOW, 6, 1, at(0, 1.5f, 0.152f), at(0.03f, 0.028f, 0.016f));

        mesh.bind(DOWN, 0.05f, Bone.named("tuft1"), Bone.named("tuft2"));
        mesh.tube(
                HAIR,
                8,
                0,
                -0.19f,
                round(1.4f, 0),
                round(1.37f, 0.03f),
                round(1.32f, 0.046f),
                round(1.27f, 0.04f),
                round(1.23f, 0.022f),
                round(1.19f, 0));
    }

    private static void addArm(MeshBuilder mesh, Side side) {
        Bone hand = side.bone("hand");
        float x = hand.rest().x();
        mesh.bind(DOWN, 0.05f, side.bone("upperArm"), side.bone("forearm"));
        mesh.tube(
                JACKET,
                10,
                x,
                0,
                round(1.135f, 0),
                round(1.12f, 0.036f),
                round(1.08f, 0.054f),
                round(0.95f, 0.049f),
                round(0.91f, 0.047f),
                round(0.87f, 0.046f),
                round(0.83f, 0.045f),
                round(0.73f, 0.04f));
        mesh.blob(YELLOW, 9, 0.6f, at(x, 0.725f, 0), at(0.043f, 0.022f, 0.043f));
        mesh.bind(DOWN, 0.02f, side.bone("forearm"), hand);
        mesh.blob(SKIN, 9, 0.8f, at(x, 0.66f, 0), at(0.025f, 0.055f, 0.04f));
        for (String finger : Bone.FINGERS) {
            Bone first = side.bone(finger + 1);
            mesh.bind(DOWN, 0.014f, hand, first, side.bone(finger + 2));
            addFinger(mesh, first.rest());
        }
        mesh.bind(DOWN, 0.014f, hand, side.bone("thumb"));
        addFinger(mesh, side.bone("thumb").rest());
    }

    private static void addFinger(MeshBuilder mesh, Vector3fc knuckle) {
        float y = knuckle.y();
        mesh.tube(
                SKIN,
                6,
                knuckle.x(),
                knuckle.z(),
                round(y + 0.02f, 0.01f),
                round(y, 0.015f),
                round(y - 0.03f, 0.014f),
                round(y - 0.052f, 0.012f),
                round(y - 0.06f, 0));
    }

    private static void addLeg(MeshBuilder mesh, Side side) {
        float x = side.bone("thigh").rest().x();
        mesh.bind(DOWN, 0.06f, Bone.named("hips"), side.bone("thigh"), side.bone("shin"), side.bone("foot"));
        mesh.tube(
                TROUSERS,
                10,
                x,
                0,
                round(0.79f, 0.05f),
                round(0.73f, 0.07f),
                round(0.66f, 0.076f),
                round(0.47f, 0.065f),
                round(0.425f, 0.063f),
                round(0.38f, 0.062f),
                round(0.33f, 0.063f),
                round(0.29f, 0.06f),
                round(0.275f, 0.04f));
        mesh.tube(WHITE, 10, x, 0, round(0.3f, 0.047f), round(0.22f, 0.046f), round(0.14f, 0.04f));
        mesh.tube(
                LEATHER,
                10,
                x,
                0,
                round(0.17f, 0.035f),
                round(0.165f, 0.053f),
                round(0.11f, 0.05f),
                round(0.05f, 0.052f));
        mesh.bind(AHEAD, 0.04f, side.bone("foot"), side.bone("toes"));
        mesh.blob(LEATHER, 12, 0.75f, at(x, 0.052f, 0.055f), at(0.056f, 0.046f, 0.122f));
        mesh.blob(WHITE, 12, 0.6f, at(x, 0.016f, 0.055f), at(0.058f, 0.016f, 0.124f));
    }

    private static Ring round(float y, float radius) {
        return new Ring(y, radius, radius);
    }

    private static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }
}
