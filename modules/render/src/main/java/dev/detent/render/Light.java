package dev.detent.render;

import java.util.List;
import org.joml.Vector3fc;

/** A light in a {@link Snapshot}. Only the SDK implements it. Any thread may read it while the snapshot is valid. */
public interface Light {
    /** The maximum number of shadow maps that a light can have. */
    int MAX_SHADOW_MAPS = 3;

    /** The type of a light. A backend gets only the kinds that its capabilities allow. Safe on any thread. */
    enum Kind {
        /** A directional light, whose rays are parallel. */
        SUN,
        /** A point light, which fades by {@code (1 - (d / range)^4)^2 / (1 + d^2)} at a distance d. */
        POINT
    }

    /** The type of the light. */
    Kind kind();

    /** Its colour times its intensity. A white, matt surface that faces the light shows this colour. */
    Vector3fc color();

    /** The unit vector along a sun's rays. */
    Vector3fc direction();

    /** Where a point light is. */
    Vector3fc position();

    /** How far a point light reaches. */
    float range();

    /** Its shadow maps, finest first. Use the first that covers a point; a point that none covers is lit. */
    List<ShadowMap> shadowMaps();
}
