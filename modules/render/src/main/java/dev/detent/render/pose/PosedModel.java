package dev.detent.render.pose;

import dev.detent.assets.pose.PoseSource;
import dev.detent.render.batch.BoundingBox;
import dev.detent.world.Actor;
import dev.detent.world.Level;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4f;

/**
 * One mesh component's copy of a model that a {@link PoseSource} poses. It keeps the last pose that was sampled.
 *
 * <p>Its <i>outer box</i> holds every pose. While that is out of view, its parts have that box and not their own, even
 * if the pose is known. So shadow maps are fitted in the same way whatever was drawn before.
 */
public final class PosedModel {
    /** Sharing it saves a cache miss for each model of a crowd. */
    private static final LightNode[] NO_LIGHTS = {};

    final Actor actor;
    final Level level;
    final PoseLayout layout;

    /** Its part of the pose buffer. */
    final float[] rows;

    PosedPart[] parts = {};

    /** Its index in the sampler's list. */
    int index;

    /** The number of the last picture that needed its pose, and where its rows were in that picture. */
    long neededIn = -1;

    int firstRow = -1;
    boolean hasMirroringJoints;

    private final PoseSource source;
    private final LightNode[] lights;
    private final float radius;
    private final float lightDistance;
    private final float lightRange;
    private final Matrix4f modelToWorld = new Matrix4f().m00(Float.NaN);
    private final BoundingBox outerBox = new BoundingBox();
    private Placement placement = Placement.STALE;
    private boolean inView;
    private boolean sampled;
    private long poseNumber;

    /** What the batches have of its parts. */
    private enum Placement {
        STALE,
        OUTER_BOX,
        OUTER_BOX_AND_TRANSFORMS,
        OWN_BOXES_AND_TRANSFORMS
    }

    PosedModel(Actor actor, PoseLayout layout, PoseSource source, List<LightNode> lights) {
        this.actor = actor;
        this.layout = layout;
        this.source = source;
        this.lights = lights.toArray(NO_LIGHTS);
        level = actor.level();
        rows = new float[4 * layout.rowCount];
        radius = layout.radius(source.limits());
        float distance = 0;
        float range = 0;
        for (LightNode light : lights) {
            distance = Math.max(distance, source.limits().distance(light.node()));
            range = Math.max(range, light.range());
        }
        lightDistance = distance;
        lightRange = range;
    }

    /** Has the pose sampled again when it is next needed, whatever its source says. */
    public void forgetPose() {
        sampled = false;
    }

    /** Follows its actor, and returns whether it or one of its lights may be seen. */
    boolean cull(Predicate<BoundingBox> maySee, PoseScratch scratch) {
        if (!actor.drawnMatrix(scratch.matrix).equals(modelToWorld)) {
            modelToWorld.set(scratch.matrix);
            boundSphere(radius, 0, outerBox);
            placement = Placement.STALE;
        }
        inView = maySee.test(outerBox) || !outerBox.isFinite();
        if (inView) {
            return true;
        }
        if (placement == Placement.STALE || placement == Placement.OWN_BOXES_AND_TRANSFORMS) {
            for (PosedPart part : parts) {
                part.setBox(outerBox);
            }
            placement = Placement.OUTER_BOX;
        }
        return lights.length > 0
                && (maySee.test(boundSphere(lightDistance, lightRange, scratch.box)) || !scratch.box.isFinite());
    }

    /** Chooses the moment to show, and returns whether {@link #update} will sample it. */
    boolean choosePose(float blend) {
        long number = source.choosePose(blend);
        sampled &= number == poseNumber;
        poseNumber = number;
        return !sampled;
    }

    /** Whether the batches have what this picture needs, provided that the pose is unchanged. */
    boolean isPlaced() {
        return placement == wantedPlacement();
    }

    /**
     * Samples the pose if it has changed, and places the parts. Any thread may call it.
     *
     * @return whether a part is now in a batch that is mirrored the wrong way
     */
    boolean update(PoseScratch scratch) {
        if (!sampled) {
            sample(scratch);
        }
        boolean inWrongBatch = false;
        for (PosedPart part : parts) {
            part.place(modelToWorld, inView, scratch);
            inWrongBatch |= part.isInWrongBatch();
        }
        placement = wantedPlacement();
        return inWrongBatch && inView;
    }

    boolean isInView() {
        return inView;
    }

    private Placement wantedPlacement() {
        return inView ? Placement.OWN_BOXES_AND_TRANSFORMS : Placement.OUTER_BOX_AND_TRANSFORMS;
    }

    private void sample(PoseScratch scratch) {
        scratch.fit(layout);
        source.samplePose(scratch.nodeMatrices, scratch.morphWeights);
        hasMirroringJoints = layout.writeRows(scratch.nodeMatrices, scratch.morphWeights, rows);
        for (PosedPart part : parts) {
            part.follow(scratch.nodeMatrices, rows);
        }
        for (LightNode light : lights) {
            PoseLayout.readMatrix(scratch.nodeMatrices, light.node(), light.transform());
        }
        sampled = true;
    }

    /** The bounds in the world of a sphere round the model's origin, with a margin in metres. */
    private BoundingBox boundSphere(float size, float margin, BoundingBox dest) {
        Matrix4f m = modelToWorld;
        return dest.set(
                m.m30(),
                m.m31(),
                m.m32(),
                size * length(m.m00(), m.m10(), m.m20()) + margin,
                size * length(m.m01(), m.m11(), m.m21()) + margin,
                size * length(m.m02(), m.m12(), m.m22()) + margin);
    }

    private static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
