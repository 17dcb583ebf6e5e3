package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;

import dev.detent.physics.PhysicsBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** The same calls give the same bits, whatever else goes on. */
final class RepeatabilityCases {
    private static final long SEED = 1;
    private static final long OTHER_SEED = 2;

    private RepeatabilityCases() {}

    static void addTo(Cases cases) {
        same(cases, "on a second run", backend -> play(backend, 0, Jumble::step));
        for (int threads : new int[] {1, 3}) {
            same(cases, "with a thread budget of " + threads, backend -> play(backend, threads, Jumble::step));
        }
        same(
                cases,
                "with queries between the steps",
                backend -> play(backend, 0, jumble -> {
                    jumble.query();
                    jumble.step();
                }));
        same(cases, "when each step comes from a new thread", backend -> {
            return play(
                    backend,
                    0,
                    jumble -> CompletableFuture.runAsync(jumble::step, RepeatabilityCases::start)
                            .join());
        });
        same(cases, "in turns with another simulation, which closes halfway", RepeatabilityCases::interleaved);
        same(cases, "while another simulation runs on another thread", RepeatabilityCases::alongside);
        cases.needing(CONTACT_EVENTS).addForBackend("watching changes no bit, whenever it begins", backend -> {
            List<Integer> expected = motion(backend, jumble -> {});
            for (int start : new int[] {0, 40}) {
                Expect.equal(
                        "the first step that differs",
                        firstDifference(expected, motion(backend, jumble -> {
                            if (jumble.fingerprints.size() >= start) {
                                watchSome(jumble);
                            }
                        })),
                        "none");
            }
        });
        cases.addForBackend("a first query in mid-game changes no bit", backend -> {
            List<Integer> queried = motion(backend, jumble -> {
                if (jumble.fingerprints.size() >= 40) {
                    jumble.query();
                }
            });
            Expect.equal(
                    "the first step that differs", firstDifference(motion(backend, jumble -> {}), queried), "none");
        });
    }

    private static void watchSome(Jumble jumble) {
        jumble.bench.recorder.bodies().stream()
                .filter(body -> !body.watched && !body.spec.isTrigger())
                .limit(2)
                .forEach(Probe::watch);
    }

    /** A hash of all poses and velocities after each step, in a scene that starts with no body watched. */
    private static List<Integer> motion(PhysicsBackend backend, Consumer<Jumble> beforeStep) {
        List<Integer> hashes = new ArrayList<>();
        try (Jumble jumble = new Jumble(backend, 0, SEED, false)) {
            for (int i = 0; i < Jumble.STEPS; i++) {
                beforeStep.accept(jumble);
                jumble.step();
                hashes.add(jumble.bench.recorder.bodies().stream()
                        .map(body -> Objects.hash(body.position, body.rotation, body.velocity, body.spin))
                        .toList()
                        .hashCode());
            }
        }
        return hashes;
    }

    private static String firstDifference(List<Integer> one, List<Integer> other) {
        for (int step = 0; step < one.size(); step++) {
            if (!one.get(step).equals(other.get(step))) {
                return String.valueOf(step + 1);
            }
        }
        return "none";
    }

    private static void same(Cases cases, String circumstance, Function<PhysicsBackend, List<Long>> run) {
        cases.addForBackend("the bits are the same " + circumstance, backend -> {
            List<Long> expected = play(backend, 0, Jumble::step);
            Expect.equal(
                    "the number of different states of a tumbling pile",
                    Set.copyOf(expected).size(),
                    Jumble.STEPS);
            List<Long> actual = run.apply(backend);
            for (int step = 0; step < Jumble.STEPS; step++) {
                Expect.that(
                        expected.get(step).equals(actual.get(step)),
                        "Expected the poses, velocities and touches of a run alone, but step " + (step + 1)
                                + " differs.");
            }
        });
    }

    private static List<Long> play(PhysicsBackend backend, int threads, Consumer<Jumble> step) {
        try (Jumble jumble = new Jumble(backend, threads, SEED)) {
            for (int i = 0; i < Jumble.STEPS; i++) {
                step.accept(jumble);
            }
            return jumble.fingerprints;
        }
    }

    private static List<Long> interleaved(PhysicsBackend backend) {
        try (Jumble other = new Jumble(backend, 0, OTHER_SEED)) {
            return play(backend, 0, jumble -> {
                if (jumble.fingerprints.size() < Jumble.STEPS / 2) {
                    other.step();
                } else {
                    other.close();
                }
                jumble.step();
            });
        }
    }

    /** Each pair of steps starts together, so that the two overlap however the threads are scheduled. */
    private static List<Long> alongside(PhysicsBackend backend) {
        try (Jumble other = new Jumble(backend, 0, OTHER_SEED)) {
            return play(backend, 0, jumble -> {
                CompletableFuture<Void> beside = CompletableFuture.runAsync(other::step, RepeatabilityCases::start);
                try {
                    jumble.step();
                } finally {
                    beside.join();
                }
            });
        }
    }

    private static void start(Runnable task) {
        new Thread(task, "physics-kit").start();
    }
}
