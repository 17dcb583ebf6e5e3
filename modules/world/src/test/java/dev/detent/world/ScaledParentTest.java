package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** An actor's position, rotation and scale make up its matrix, whatever its ancestors' scales, unless it is sheared. */
class ScaledParentTest extends WorldFixture {
    private static final float QUARTER = (float) Math.PI / 2;

    private final Random random = new Random(7);
    private int spawned;

    @Test
    void underMirrorsOfAnyAxes() {
        for (int chain = 0; chain < 100; chain++) {
            Actor parent = null;
            for (int depth = 0; depth <= chain % 5; depth++) {
                parent = spawn(parent, anyTurn(), signs().mul(0.5f + random.nextFloat()));
            }
            assertAgrees(spawn(parent, anyTurn(), stretch()));
        }
    }

    @Test
    void underStretchesWithQuarterTurns() {
        for (int chain = 0; chain < 100; chain++) {
            Actor actor = spawn(null, anyTurn(), stretch());
            for (int depth = 0; depth <= chain % 4; depth++) {
                actor = spawn(actor, quarterTurns(), stretch());
            }
            assertAgrees(actor);
        }
    }

    @Test
    void turnedAboutTheOneAxisThatIsStretched() {
        assertAgrees(spawn(spawn(null, anyTurn(), new Vector3f(-2, 5, 2)), Rotations.aboutY(0.7f), stretch()));
    }

    @Test
    void underAncestorsWhoseShearsCancel() {
        Actor wide = spawn(null, anyTurn(), new Vector3f(2, 1, 1));
        assertAgrees(spawn(spawn(wide, new Quaternionf(), new Vector3f(0.5f, 1, 1)), anyTurn(), stretch()));

        // Any two axes in a plane become perpendicular at some turn, here the one that diagonalises their products.
        Actor sheared = spawn(wide, Rotations.aboutZ(0.5f), new Vector3f(1, -3, 1));
        Vector3f x = sheared.matrix(new Matrix4f()).getColumn(0, new Vector3f());
        Vector3f y = sheared.matrix(new Matrix4f()).getColumn(1, new Vector3f());
        float turn = (float) Math.atan2(2 * x.dot(y), x.lengthSquared() - y.lengthSquared()) / 2;
        assertAgrees(spawn(sheared, Rotations.aboutZ(turn), stretch()));
    }

    @Test
    void aRotationThatIsSetIsReadBackEvenWithShear() {
        for (int chain = 0; chain < 50; chain++) {
            Actor actor = spawn(spawn(spawn(null, anyTurn(), stretch()), anyTurn(), stretch()), anyTurn(), stretch());
            Quaternionf wanted = anyTurn();

            actor.setRotation(wanted);

            assertThat(Math.abs(actor.rotation(new Quaternionf()).dot(wanted))).isGreaterThan(1 - 1e-5f);
        }
    }

    @Test
    void aSimulationTurnsAChildOfAStretchedParentWithoutResizingIt() {
        Actor actor = spawn(spawn(null, new Quaternionf(), new Vector3f(-3, 1, 1)), new Quaternionf(), new Vector3f(1));

        actor.setSimulatedPose(new Vector3f(1), anyTurn());
        actor.setSimulatedPose(new Vector3f(2), Rotations.aboutZ(QUARTER));

        assertThat(actor.scale(new Vector3f()).distance(-3, 1, 1)).isLessThan(1e-5f);
        assertAgrees(actor);
    }

    @Test
    void aPoseThatIsRefusedInPartChangesNothing() {
        Actor root = spawn(null, anyTurn(), stretch());
        for (Actor actor : new Actor[] {root, spawn(root, anyTurn(), stretch())}) {
            Matrix4f before = actor.matrix(new Matrix4f());

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> actor.setSimulatedPose(new Vector3f(9), new Quaternionf(0, 0, 0, 0)));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> actor.setSimulatedPose(new Vector3f(Float.NaN), anyTurn()));

            assertThat(actor.matrix(new Matrix4f())).isEqualTo(before);
        }
    }

    /** Also once the same pose has been written back, and is drawn from there, as a body's is. */
    private static void assertAgrees(Actor actor) {
        Matrix4f matrix = actor.matrix(new Matrix4f());
        Vector3f position = actor.position(new Vector3f());
        Quaternionf rotation = actor.rotation(new Quaternionf());
        assertNear(new Matrix4f().translationRotateScale(position, rotation, actor.scale(new Vector3f())), matrix);

        actor.setSimulatedPose(position, rotation);
        actor.setDrawnPose(position, rotation);
        assertNear(actor.matrix(new Matrix4f()), matrix);
        assertNear(actor.drawnMatrix(new Matrix4f()), matrix);
    }

    private static void assertNear(Matrix4f actual, Matrix4f expected) {
        assertThat(actual.equals(expected, 1e-3f))
                .as("%n%s is near%n%s", actual, expected)
                .isTrue();
    }

    private Actor spawn(Actor parent, Quaternionfc rotation, Vector3f scale) {
        ActorSpec spec =
                ActorSpec.of("a" + spawned++).at(stretch()).rotated(rotation).scaled(scale);
        return world.spawn(parent == null ? spec : spec.childOf(parent.name()));
    }

    private Quaternionf anyTurn() {
        return Rotations.about(stretch(), random.nextFloat(6));
    }

    private Quaternionf quarterTurns() {
        return Rotations.aboutX(QUARTER * random.nextInt(4))
                .mul(Rotations.aboutY(QUARTER * random.nextInt(4)))
                .mul(Rotations.aboutZ(QUARTER * random.nextInt(4)));
    }

    private Vector3f signs() {
        return new Vector3f(
                random.nextBoolean() ? 1 : -1, random.nextBoolean() ? 1 : -1, random.nextBoolean() ? 1 : -1);
    }

    private Vector3f stretch() {
        return signs().mul(random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2));
    }
}
