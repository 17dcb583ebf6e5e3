package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.JointId;
import dev.detent.physics.step.SavedSimulation;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Actor;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saves what joins all bodies: the simulation, its joints and ignored pairs, and the queue. An instance is one load. It
 * gathers the bodies as their sections are read, and puts them into a new simulation once all objects are filled.
 */
public final class SavedBodies {
    private final CommandQueue queue;
    private final Map<BodyComponent, SaveReader> sections = new LinkedHashMap<>();

    /** Null if no backend had started. */
    final @Nullable StepState state;

    final LoadedShapes shapes = new LoadedShapes(Runtime.getRuntime().maxMemory());

    private @Nullable SavedSimulation simulation;
    private List<BodyJoint> joints = List.of();
    private List<IgnoredPair> ignoredPairs = List.of();
    private List<BodyLink> queuedLinks = List.of();

    private SavedBodies(CommandQueue queue, @Nullable StepState state) {
        this.queue = queue;
        this.state = state;
    }

    /** Gives the queue a new load. The old bodies let go of the old simulation, and leave it as it is. */
    public static void beginLoad(CommandQueue queue, @Nullable StepState old, @Nullable StepState state) {
        if (old != null) {
            old.listBodies().forEach(body -> ((BodyState) body.component).forgetSimulation());
        }
        queue.beginLoad(new SavedBodies(queue, state));
    }

    /** The classes of this package that a save can hold as objects. */
    public static List<SavedType<?>> types(CommandQueue queue) {
        return List.of(
                SavedType.of(
                        "physics.endedBody",
                        BodyComponent.class,
                        SavedBodies::writeEnded,
                        in -> readEnded(in, queue),
                        (in, body) -> body.loadState(in)),
                BodyJoint.savedType(),
                SavedType.of(
                        "physics.ignoredPair", IgnoredPair.class, (out, pair) -> pair.saveLink(out), IgnoredPair::load),
                SavedType.of(
                        "physics.simulatedBody",
                        SimulatedBody.class,
                        (out, body) -> out.object("body", body.component),
                        in -> new SimulatedBody(in.object("body", BodyComponent.class))));
    }

    public static void write(SaveWriter out, CommandQueue queue, StepState state) {
        SavedSimulation.write(out, state);
        state.links.save(out);
        out.objects(
                "ignoredPairs",
                state.listBodies().stream()
                        .flatMap(body -> ((BodyState) body.component)
                                .links.stream().filter(link -> link.first == body.component))
                        .filter(link -> link instanceof IgnoredPair && link.inSimulation)
                        .toList());
        out.objects("queuedLinks", queue.queuedLinks());
    }

    /** Reads the objects of what {@link #write} wrote. */
    public void read(SaveReader in) {
        simulation = new SavedSimulation(in, requireNonNull(state));
        joints = in.sections("joints").stream()
                .map(joint -> joint.object("joint", BodyJoint.class))
                .toList();
        ignoredPairs = in.objects("ignoredPairs", IgnoredPair.class);
        queuedLinks = in.objects("queuedLinks", BodyLink.class);
    }

    /**
     * Ends the load.
     *
     * @param in what {@link #read} was given, or else any section for errors
     * @param sameBackend whether the backend is the one that wrote the save
     */
    public void finish(SaveReader in, boolean sameBackend) {
        List<BodyState> living = queue.endLoad();
        sections.forEach((body, section) -> SavedBody.check(section, body));
        List<SimulatedBody> simulated = simulation == null ? List.of() : simulation.bodies();
        Set<SimulatedBody> claimed = new HashSet<>();
        sections.keySet().forEach(body -> claimed.add(body.simulated));
        claimed.remove(null);
        SavedValues.require(
                in, claimed.equals(new HashSet<>(simulated)), "the simulation has other bodies than the actors");
        if (simulation != null) {
            fillSimulation(in, simulation, requireNonNull(state), sameBackend);
        }
        sections.forEach((body, section) -> SavedBody.finish(section, body, state));
        queuedLinks.forEach(link -> {
            SavedValues.require(in, !link.isWanted() || link.isListedByItsBodies(), "a queued joint is misplaced");
            queue.addLink(link);
        });
        for (BodyState each : living) {
            BodyComponent body = (BodyComponent) each;
            if (!sections.containsKey(body)) {
                // It is new in this build of the game.
                body.links = Set.of();
                queue.addPlacement(body);
            }
            body.beginAfterLoad();
        }
    }

    void add(BodyComponent body, SaveReader section) {
        sections.put(body, section);
    }

    private void fillSimulation(SaveReader in, SavedSimulation saved, StepState step, boolean sameBackend) {
        saved.addBodies();
        for (SimulatedBody body : Stream.concat(saved.characters().stream(), saved.bodies().stream())
                .toList()) {
            if (body.hasEntered() && body.component instanceof CharacterComponent character) {
                character.addTo(step, body);
            }
        }
        List<SaveReader> jointSections = in.sections("joints");
        List<JointId> ids = step.links.loadHandles(in);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).enterLoaded(jointSections.get(i), ids.get(i), step.links);
        }
        for (IgnoredPair pair : ignoredPairs) {
            pair.requireCanEnter(in);
            pair.enter(step.links);
        }
        if (!sameBackend || !saved.restoreExactly()) {
            saved.resumeFromPoses();
            joints.forEach(joint -> joint.sendMotor(step.links));
            for (SimulatedBody body : saved.bodies()) {
                BodyState owner = (BodyState) body.component;
                if (owner.contactsWanted
                        && owner.listeners.watched
                        && !body.spec().isTrigger()) {
                    step.simulation().watchContacts(body.id);
                }
            }
        }
    }

    /** No factory makes a body that has ended, so the save has its spec. */
    private static void writeEnded(SaveWriter out, BodyComponent body) {
        out.object("actor", body.actor);
        if (body instanceof CharacterComponent character) {
            out.object("character", character.characterSpec);
        } else {
            out.object("spec", body.madeFrom);
        }
        body.saveState(out);
    }

    private static BodyComponent readEnded(SaveReader in, CommandQueue queue) {
        Actor actor = in.object("actor", Actor.class);
        return in.has("character")
                ? new CharacterComponent(queue, actor, in.object("character", CharacterSpec.class))
                : new BodyComponent(queue, actor, in.object("spec", BodySpec.class));
    }
}
