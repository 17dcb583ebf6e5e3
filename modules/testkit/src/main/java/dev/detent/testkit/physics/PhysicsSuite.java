package dev.detent.testkit.physics;

import dev.detent.physics.PhysicsBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The cases of the physics kit on one subject. */
public record PhysicsSuite(String name, List<PhysicsCase> cases) {
    /** Every suite of the kit. */
    public static List<PhysicsSuite> all() {
        return List.of(
                of("motion", MotionCases::addTo),
                of("gravity scale", GravityScaleCases::addTo),
                of("locks", LockCases::addTo),
                of("inertia", InertiaCases::addTo),
                of("collision", CollisionCases::addTo),
                of("friction", FrictionCases::addTo),
                of("tunnelling", TunnellingCases::addTo),
                of("kinematic", KinematicCases::addTo),
                of("meshes", MeshCases::addTo),
                of("cylinders", CylinderCases::addTo),
                of("height fields", HeightFieldCases::addTo),
                of("seams", SeamCases::addTo),
                of("filters", FilterCases::addTo),
                of("sleep", SleepCases::addTo),
                of("joints", JointCases::addTo),
                of("limits and motors", JointLimitCases::addTo),
                of("springs", SpringCases::addTo),
                of("slider motors", SliderMotorCases::addTo),
                of("joint loads", JointLoadCases::addTo),
                of("contacts", ContactCases::addTo),
                of("triggers", TriggerCases::addTo),
                of("rays", RayCases::addTo),
                of("sweeps", SweepCases::addTo),
                of("overlaps", OverlapCases::addTo),
                of("concurrent queries", ConcurrentQueryCases::addTo),
                of("lifetime", LifetimeCases::addTo),
                of("repeatability", RepeatabilityCases::addTo),
                of("restoring", RestoreCases::addTo));
    }

    /** The suite that compares a backend's results with the hashes that its test has stored. */
    public static PhysicsSuite portability(Map<String, String> storedHashes) {
        return of("portability", cases -> PortabilityCases.addTo(cases, storedHashes));
    }

    /** Runs a case, and names it in any failure, since some test runners show only its number. */
    public void run(PhysicsCase each, PhysicsBackend backend) {
        try {
            each.check().accept(backend);
        } catch (AssertionError | RuntimeException failure) {
            String cause = failure instanceof AssertionError ? failure.getMessage() : "The backend threw " + failure;
            throw new AssertionError(name + ": " + each.name() + ". " + cause, failure);
        }
    }

    private static PhysicsSuite of(String name, Consumer<PhysicsCaseList> addCases) {
        List<PhysicsCase> cases = new ArrayList<>();
        addCases.accept(new PhysicsCaseList(cases, Set.of()));
        return new PhysicsSuite(name, List.copyOf(cases));
    }
}
