package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.EXACT_RESTORE;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.StateBuffer;
import dev.detent.testkit.physics.ChangingScene.Change;
import dev.detent.testkit.physics.ChangingScene.Saved;
import dev.detent.testkit.physics.TestStructure.BodyEntry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Cases in which a simulation goes on from a saved state with the same bits, or refuses a damaged one. */
final class RestoreCases {
    private static final List<Change> ALL = List.of(Change.values());
    private static final int STEPS = 60;
    private static final int DAMAGED_COPIES = 150;
    private static final int[] BAD_WORDS = {-1, 0, 1, 7, 255, 65_536, Integer.MAX_VALUE, 0x7f7fffff, 0x7f800000};

    private RestoreCases() {}

    static void addTo(PhysicsCaseList all) {
        PhysicsCaseList cases = all.needing(EXACT_RESTORE);
        cases.addForBackend("saving changes no bit", RestoreCases::savingChangesNothing);
        cases.addForBackend("a pile goes on exactly", backend -> acrossChanges(backend, List.of()));
        for (Change change : ALL) {
            cases.needing(change.needs.toArray(PhysicsCapability[]::new))
                    .addForBackend(
                            "a restore undoes " + change.description,
                            backend -> acrossChanges(backend, List.of(change)));
        }
        cases.addForBackend("states are restored in any order, and more than once", RestoreCases::inAnyOrder);
        cases.addForBackend("rolling back after every step changes no bit", RestoreCases::rollingBack);
        cases.addForBackend("a new simulation goes on from a state", RestoreCases::inNewSimulations);
        cases.addForBackend("an empty simulation is restored", RestoreCases::empty);
        cases.needing(SLEEPING, CONTACT_EVENTS)
                .addForBackend("a body sleeps on, and its touches go on", RestoreCases::sleeping);
        cases.addForBackend("a restore moves a static body back", RestoreCases::movedScenery);
        cases.addForBackend("a state that is cut short is refused", RestoreCases::cutShort);
        addOtherStructure(cases, "a body more", scene -> scene.add(BALL, ORIGIN));
        addOtherStructure(cases, "a body less", scene -> scene.structure.remove(scene.structure.bodies.get(0)));
        addOtherStructure(cases, "a body of another generation", scene -> {
            BodyEntry floor = scene.structure.bodies.get(0);
            scene.structure.remove(floor);
            scene.add(floor.spec(), ORIGIN);
        });
        addOtherStructure(
                cases.needing(JOINTS), "a joint less", scene -> scene.structure.remove(scene.structure.joints.get(0)));
        cases.addForBackend("damaged bytes are refused, or else do no harm", RestoreCases::damaged);
    }

    private static void savingChangesNothing(PhysicsBackend backend) {
        List<Long> hashes = new ArrayList<>();
        try (ChangingScene scene = pile(backend, ALL)) {
            for (int i = 0; i < STEPS; i++) {
                scene.save();
                hashes.addAll(scene.run(1));
            }
        }
        expectSame(unbroken(backend, ALL), 0, hashes);
    }

    private static void acrossChanges(PhysicsBackend backend, List<Change> changes) {
        List<Long> expected = unbroken(backend, changes);
        try (ChangingScene scene = pile(backend, changes)) {
            scene.run(20);
            Saved saved = scene.save();
            goAstray(scene, 20);
            scene.restore(saved);
            expectSame(expected, 20, scene.run(STEPS - 20));
        }
    }

    private static void inAnyOrder(PhysicsBackend backend) {
        List<Long> expected = unbroken(backend, ALL);
        try (ChangingScene scene = pile(backend, ALL)) {
            List<Saved> states = saveEveryTenthStep(scene);
            for (int index : new int[] {0, 5, 2, 2, 4, 1, 3, 0}) {
                Saved saved = states.get(index);
                scene.restore(saved);
                expectSame(expected, saved.step(), scene.run(10));
                goAstray(scene, 5);
            }
        }
    }

    private static void rollingBack(PhysicsBackend backend) {
        List<Long> hashes = new ArrayList<>();
        try (ChangingScene scene = pile(backend, ALL)) {
            for (int i = 0; i < STEPS; i++) {
                Saved saved = scene.save();
                goAstray(scene, i % 3);
                scene.restore(saved);
                hashes.addAll(scene.run(1));
            }
        }
        expectSame(unbroken(backend, ALL), 0, hashes);
    }

    private static void inNewSimulations(PhysicsBackend backend) {
        List<Long> expected = unbroken(backend, ALL);
        List<Saved> states;
        try (ChangingScene scene = pile(backend, ALL)) {
            states = saveEveryTenthStep(scene);
        }
        for (Saved saved : states) {
            try (ChangingScene scene = new ChangingScene(backend, saved.step() % 3, ALL)) {
                scene.restore(saved);
                expectSame(expected, saved.step(), scene.run(Math.min(20, STEPS - saved.step())));
            }
        }
    }

    private static void empty(PhysicsBackend backend) {
        try (ChangingScene scene = new ChangingScene(backend, 0, List.of())) {
            Saved saved = scene.save();
            scene.withPile().run(10);
            scene.restore(saved);
            List<Long> expected;
            try (ChangingScene fresh = new ChangingScene(backend, 0, List.of())) {
                expected = dropTwoBalls(fresh);
            }
            expectSame(expected, 0, dropTwoBalls(scene));
        }
    }

    /** There is no gravity at first, so the first step shows whether an old one is left. */
    private static List<Long> dropTwoBalls(ChangingScene scene) {
        scene.add(BALL, vector(0, 0.6, 0));
        List<Long> hashes = new ArrayList<>(scene.run(1));
        scene.withFloor().add(BALL, vector(0.1, 1.7, 0));
        hashes.addAll(scene.run(30));
        return hashes;
    }

    private static void sleeping(PhysicsBackend backend) {
        try (ChangingScene scene = new ChangingScene(backend, 0, List.of()).withFloor();
                ChangingScene fresh = new ChangingScene(backend, 0, List.of())) {
            BodyId watched = scene.add(BALL, vector(0, 0.5, 0));
            BodyId unwatched = scene.add(BALL, vector(3, 0.5, 0));
            scene.watch(watched);
            scene.run(15);
            Saved drowsy = scene.save();
            List<Long> fallingAsleep = scene.run(200);
            Expect.equal("the number of bodies that are awake after 3 s at rest", scene.last.moves, 0);
            Saved asleep = scene.save();
            List<Long> waking = wakeUp(scene, watched, unwatched);
            for (ChangingScene each : List.of(scene, fresh)) {
                each.restore(asleep);
                expectSame(waking, 0, wakeUp(each, watched, unwatched));
                each.restore(drowsy);
                expectSame(fallingAsleep, 0, each.run(200));
            }
        }
    }

    /** Nothing happens at first. Then an old touch is reported, and then another one ends. */
    private static List<Long> wakeUp(ChangingScene scene, BodyId watched, BodyId unwatched) {
        List<Long> hashes = new ArrayList<>(scene.run(3));
        scene.watch(unwatched);
        hashes.addAll(scene.run(3));
        scene.simulation.setVelocity(watched, vector(0, 5, 0));
        hashes.addAll(scene.run(10));
        return hashes;
    }

    private static void movedScenery(PhysicsBackend backend) {
        try (ChangingScene scene = new ChangingScene(backend, 0, List.of()).withFloor()) {
            BodyId floor = scene.structure.bodies.get(0).id();
            scene.add(BALL, vector(0, 1, 0));
            Saved before = scene.save();
            List<Long> landing = scene.run(40);
            scene.simulation.teleport(floor, vector(0, -5, 0), PhysicsFixtures.UPRIGHT);
            Saved after = scene.save();
            List<Long> falling = scene.run(40);
            scene.restore(before);
            expectSame(landing, 0, scene.run(40));
            scene.restore(after);
            expectSame(falling, 0, scene.run(40));
        }
    }

    private static void cutShort(PhysicsBackend backend) {
        Saved saved = stateOfPile(backend);
        byte[] bytes = saved.state().toByteArray();
        for (int length : new int[] {0, bytes.length / 4, bytes.length / 2, bytes.length - 1}) {
            try (ChangingScene scene = new ChangingScene(backend, 0, List.of())) {
                scene.restoreStructure(saved);
                expectRefusal(scene, Arrays.copyOf(bytes, length));
            }
        }
    }

    private static void addOtherStructure(PhysicsCaseList cases, String difference, Consumer<ChangingScene> change) {
        cases.addForBackend("a state is refused by a simulation with " + difference, backend -> {
            try (ChangingScene scene = pile(backend, List.of())) {
                scene.run(5);
                byte[] bytes = scene.save().state().toByteArray();
                change.accept(scene);
                expectRefusal(scene, bytes);
            }
        });
    }

    private static void damaged(PhysicsBackend backend) {
        Saved saved = stateOfPile(backend);
        Random random = new Random(1);
        for (int i = 0; i < DAMAGED_COPIES; i++) {
            ByteBuffer bytes = ByteBuffer.wrap(saved.state().toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
            // Counts and versions come first, and would seldom be hit by chance.
            int at = i < 24 ? i : random.nextInt(bytes.limit() - Integer.BYTES);
            if (random.nextBoolean()) {
                bytes.putInt(at, BAD_WORDS[random.nextInt(BAD_WORDS.length)]);
            } else {
                bytes.put(at, (byte) (bytes.get(at) ^ 1 << random.nextInt(8)));
            }
            try (ChangingScene scene = new ChangingScene(backend, 0, ALL)) {
                scene.restoreStructure(saved);
                if (isAccepted(scene, bytes.array())) {
                    scene.run(2);
                    Expect.that(scene.last.finite, "Expected finite poses after damage at byte " + at + ".");
                }
            }
        }
    }

    private static boolean isAccepted(ChangingScene scene, byte[] bytes) {
        try {
            return scene.simulation.restoreState(new StateBuffer(bytes));
        } catch (IllegalArgumentException refusal) {
            return false;
        }
    }

    private static void expectRefusal(ChangingScene scene, byte[] bytes) {
        try {
            scene.simulation.restoreState(new StateBuffer(bytes));
        } catch (IllegalArgumentException expected) {
            return;
        }
        throw new AssertionError("Expected restoreState to throw IllegalArgumentException, but it returned.");
    }

    private static ChangingScene pile(PhysicsBackend backend, List<Change> changes) {
        return new ChangingScene(backend, 0, changes).withPile();
    }

    private static List<Long> unbroken(PhysicsBackend backend, List<Change> changes) {
        try (ChangingScene scene = pile(backend, changes)) {
            return scene.run(STEPS);
        }
    }

    private static Saved stateOfPile(PhysicsBackend backend) {
        try (ChangingScene scene = pile(backend, ALL)) {
            scene.run(25);
            return scene.save();
        }
    }

    private static List<Saved> saveEveryTenthStep(ChangingScene scene) {
        List<Saved> states = new ArrayList<>();
        for (int step = 0; step < STEPS; step += 10) {
            states.add(scene.save());
            scene.run(10);
        }
        return states;
    }

    /** Takes steps with other changes than those of the unbroken run. */
    private static void goAstray(ChangingScene scene, int steps) {
        scene.seed++;
        scene.run(steps);
        scene.seed--;
    }

    private static void expectSame(List<Long> unbroken, int from, List<Long> actual) {
        for (int i = 0; i < actual.size(); i++) {
            Expect.that(
                    unbroken.get(from + i).equals(actual.get(i)),
                    "Expected the moves, touches, loads and hits of an unbroken run from step " + (from + 1)
                            + " on, but step " + (from + i + 1) + " differs.");
        }
    }
}
