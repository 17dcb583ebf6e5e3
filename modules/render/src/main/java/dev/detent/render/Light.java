package dev.detent.render;

import java.util.List;
import org.joml.Vector3fc;

/** A light in a {@link Snapshot}. Only the SDK implements it. Any thread may read it while the snapshot is valid. */
public interface Light {
    /** The most shadow maps of a light. */
    int MAX_SHADOW_MAPS = 3;

    /** How a light spreads. A backend gets only the kinds that its capabilities allow. Safe on any thread. */
    enum Kind {
        /** In parallel rays. */
        SUN,
        /** From a point, fading by {@code (1 - (d / range)^4)^2 / (1 + d^2)} at a distance d. */
        POINT
    }

    /** How it spreads. */
    Kind kind();

    /** Its colour times its intensity: what a white, matt surface that faces it shows. */
    Vector3fc color();

    /** The unit vector along a sun's rays. */
    Vector3fc direction();

    /** Where a point light is. */
    Vector3fc position();

    /** How far a point light reaches. */
    float range();

    /** Where to look for its shadows, finest first. The first map that covers a point decides; outside all is lit. */
    List<ShadowMap> shadowMaps();
}
