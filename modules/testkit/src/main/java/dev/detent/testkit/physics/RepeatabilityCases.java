package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;

import dev.detent.physics.PhysicsBackend;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** Cases in which the same calls must give the same bits, whatever else goes on. */
final class RepeatabilityCases {
    private static final long SEED = 1;
    private static final long OTHER_SEED = 2;

    private RepeatabilityCases() {}

    static void addTo(PhysicsCaseList cases) {
        addSameBits(cases, "on a second run", backend -> run(backend, 0, ChaoticScene::step));
        for (int threads : new int[] {1, 3}) {
            addSameBits(
                    cases, "with a thread budget of " + threads, backend -> run(backend, threads, ChaoticScene::step));
        }
        addSameBits(cases, "with queries between the steps", RepeatabilityCases::withQueries);
        addSameBits(cases, "when each step comes from a new thread", RepeatabilityCases::onNewThreads);
        addSameBits(cases, "in turns with another simulation, which closes halfway", RepeatabilityCases::interleaved);
        addSameBits(cases, "while another simulation runs on another thread", RepeatabilityCases::concurrently);
        cases.needing(CONTACT_EVENTS).addForBackend("watching changes no bit, whenever it begins", backend -> {
            List<Integer> expected = motion(backend, 0, scene -> {});
            expectSameMotion(expected, motion(backend, 0, RepeatabilityCases::watchSome));
            expectSameMotion(expected, motion(backend, 40, RepeatabilityCases::watchSome));
        });
        cases.addForBackend("a first query in mid-game changes no bit", backend -> {
            List<Integer> queried = motion(backend, 40, ChaoticScene::query);
            expectSameMotion(motion(backend, 0, scene -> {}), queried);
        });
    }

    private static void addSameBits(PhysicsCaseList cases, String when, Function<PhysicsBackend, List<Long>> variant) {
        cases.addForBackend("the bits are the same " + when, backend -> {
            List<Long> expected = run(backend, 0, ChaoticScene::step);
            int states = Set.copyOf(expected).size();
            Expect.equal("the number of different states of a tumbling pile", states, ChaoticScene.STEPS);
            expectSameSteps("poses, velocities and touches of a run alone", expected, variant.apply(backend));
        });
    }

    private static void expectSameMotion(List<Integer> expected, List<Integer> actual) {
        expectSameSteps("poses and velocities of an undisturbed run", expected, actual);
    }

    private static <T> void expectSameSteps(String what, List<T> expected, List<T> actual) {
        for (int i = 0; i < ChaoticScene.STEPS; i++) {
            boolean same = expected.get(i).equals(actual.get(i));
            Expect.that(same, "Expected the " + what + ", but step " + (i + 1) + " differs.");
        }
    }

    private static List<Long> run(PhysicsBackend backend, int threads, Consumer<ChaoticScene> takeStep) {
        return new ChaoticScene(backend, threads, SEED).run(takeStep).fingerprints;
    }

    /** Runs a scene that starts with no body watched. From a given step on, an action comes before each step. */
    private static List<Integer> motion(PhysicsBackend backend, int fromStep, Consumer<ChaoticScene> action) {
        Consumer<ChaoticScene> takeStep = scene -> {
            if (scene.fingerprints.size() >= fromStep) {
                action.accept(scene);
            }
            scene.step();
        };
        return new ChaoticScene(backend, 0, SEED, false).run(takeStep).motionHashes;
    }

    private static void watchSome(ChaoticScene scene) {
        scene.world.reports.bodies().stream()
                .filter(body -> !body.watched && !body.spec.isTrigger())
                .limit(2)
                .forEach(TestBody::watch);
    }

    private static List<Long> withQueries(PhysicsBackend backend) {
        return run(backend, 0, scene -> {
            scene.query();
            scene.step();
        });
    }

    private static List<Long> onNewThreads(PhysicsBackend backend) {
        return run(backend, 0, scene -> stepOnNewThread(scene).join());
    }

    private static List<Long> interleaved(PhysicsBackend backend) {
        try (ChaoticScene other = new ChaoticScene(backend, 0, OTHER_SEED)) {
            return run(backend, 0, scene -> {
                if (scene.fingerprints.size() < ChaoticScene.STEPS / 2) {
                    other.step();
                } else {
                    other.close();
                }
                scene.step();
            });
        }
    }

    /** Each pair of steps starts together, so that the two overlap however the threads are scheduled. */
    private static List<Long> concurrently(PhysicsBackend backend) {
        try (ChaoticScene other = new ChaoticScene(backend, 0, OTHER_SEED)) {
            return run(backend, 0, scene -> {
                CompletableFuture<Void> otherStep = stepOnNewThread(other);
                try {
                    scene.step();
                } finally {
                    otherStep.join();
                }
            });
        }
    }

    private static CompletableFuture<Void> stepOnNewThread(ChaoticScene scene) {
        return CompletableFuture.runAsync(scene::step, task -> new Thread(task, "physics-kit").start());
    }
}
