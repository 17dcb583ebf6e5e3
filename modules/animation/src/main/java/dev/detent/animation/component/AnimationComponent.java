package dev.detent.animation.component;

import dev.detent.animation.AnimationLayer;
import dev.detent.animation.AnimationListener;
import dev.detent.animation.Animator;
import dev.detent.animation.definition.AnimationSet;
import dev.detent.animation.sampling.ClipRig;
import dev.detent.animation.sampling.NodeTurns;
import dev.detent.animation.sampling.PoseMixer;
import dev.detent.animation.sampling.Skeleton;
import dev.detent.assets.pose.PoseLimits;
import dev.detent.assets.pose.PoseSource;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The {@code animation} component. Its state is only which clips play, how far and with what weights. Poses are derived
 * from that when a socket or a renderer asks.
 */
public final class AnimationComponent implements Component, TickFunction, Animator, PoseSource, Stateful, SelfSaving {
    private static final long NEVER = -1;

    private final transient AnimationFactory factory;
    private final transient TickControl control;
    private final transient Actor actor;
    private final transient boolean cosmetic;

    /** Lowest first. */
    private final LayerPlayer[] layers;

    private final LayerPlayer lowest;

    /** Null until it is first needed, since the mesh may be made after this component. */
    private @Nullable AnimationSet set;

    private @Nullable RootMotion rootMotion;
    private @Nullable NodeTurns turns;
    private boolean stopped;

    /** The frame whose changes presentations blend in. */
    private long changedInFrame = NEVER;

    /** It grows with each change of the pose, and only tells sockets and renderers that they are out of date. */
    private transient long revision;

    private transient float chosenBlend = 1;
    private transient long blendsChosen;
    private final transient List<String> passedEvents = new ArrayList<>(0);
    private transient List<AnimationListener> listeners = List.of();

    public AnimationComponent(AnimationFactory factory, Actor actor) {
        this.factory = factory;
        this.actor = actor;
        control = factory.services().control();
        cosmetic = actor.isCosmetic();
        layers = new LayerPlayer[factory.entry().layers().size()];
        Arrays.setAll(layers, index -> new LayerPlayer(this, index));
        lowest = layers[0];
    }

    @Override
    public void begin() {
        set();
        siblingsChanged();
    }

    @Override
    public void siblingsChanged() {
        listeners = actor.components().stream()
                .filter(AnimationListener.class::isInstance)
                .map(AnimationListener.class::cast)
                .toList();
    }

    @Override
    public void afterRestore() {
        revision++;
        siblingsChanged();
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void tick(TickContext tick) {
        AnimationSet clips = set();
        for (LayerPlayer layer : layers) {
            if (tick.deltaNanos() > 0 && layer.isMoving()) {
                changing();
            }
            layer.advance(tick.deltaNanos(), passedEvents, rootMotion, clips);
        }
        try {
            if (rootMotion != null) {
                rootMotion.endTick();
                if (factory.entry().rootMotion().movesActor()) {
                    rootMotion.move(actor, tick.deltaNanos());
                }
            }
            sendEvents();
        } finally {
            passedEvents.clear();
        }
    }

    @Override
    public List<String> clips() {
        return read("Animator.clips").names();
    }

    @Override
    public AnimationLayer layer(String name) {
        LayerPlayer layer = findLayer(name);
        if (layer != null) {
            return layer;
        }
        throw Data.of(name)
                .unknown(
                        "layer",
                        Stream.of(layers).skip(1).map(LayerPlayer::name).toList());
    }

    @Override
    public void turn(String node, Quaternionfc rotation) {
        int index = write("Animator.turn").library().skeleton().node(node);
        NodeTurns.requireRotation(rotation);
        changing();
        turns().set(index, rotation);
    }

    @Override
    public Matrix4f nodeMatrix(String node, Matrix4f dest) {
        sampleNode(read("Animator.nodeMatrix").library().skeleton().node(node), 1, dest);
        return actor.matrix(new Matrix4f()).mulAffine(dest, dest);
    }

    @Override
    public Vector3f rootMotion(Vector3f dest) {
        read("Animator.rootMotion");
        return rootMotion == null ? dest.zero() : rootMotion.translation(dest);
    }

    @Override
    public Quaternionf rootTurn(Quaternionf dest) {
        read("Animator.rootTurn");
        return rootMotion == null ? dest.identity() : rootMotion.turn(dest);
    }

    @Override
    public void loop(String clip, float fadeSeconds) {
        lowest.loop(clip, fadeSeconds);
    }

    @Override
    public void playOnce(String clip, float fadeSeconds) {
        lowest.playOnce(clip, fadeSeconds);
    }

    @Override
    public void stop(float fadeSeconds) {
        lowest.stop(fadeSeconds);
    }

    @Override
    public Optional<String> clip() {
        return lowest.clip();
    }

    @Override
    public boolean isFinished() {
        return lowest.isFinished();
    }

    @Override
    public double time() {
        return lowest.time();
    }

    @Override
    public void setTime(double seconds) {
        lowest.setTime(seconds);
    }

    @Override
    public double duration() {
        return lowest.duration();
    }

    @Override
    public float speed() {
        return lowest.speed();
    }

    @Override
    public void setSpeed(float speed) {
        lowest.setSpeed(speed);
    }

    @Override
    public float blendValue() {
        return lowest.blendValue();
    }

    @Override
    public void setBlendValue(float value) {
        lowest.setBlendValue(value);
    }

    @Override
    public float weight() {
        return lowest.weight();
    }

    @Override
    public void setWeight(float weight) {
        lowest.setWeight(weight);
    }

    @Override
    public Path file() {
        return set().file();
    }

    @Override
    public PoseLimits limits() {
        return set().library().limits();
    }

    @Override
    public long choosePose(float blend) {
        set();
        float shown = blendShown(blend);
        if (shown != chosenBlend) {
            chosenBlend = shown;
            blendsChosen++;
        }
        return revision + blendsChosen;
    }

    @Override
    public void samplePose(float[] nodeMatrices, float[] morphWeights) {
        ClipRig rig = set().library().whole();
        mix(rig, chosenBlend).writePose(rig, turns, chosenBlend, nodeMatrices, morphWeights);
    }

    @Override
    public Data save() {
        return lowest.summary();
    }

    @Override
    public void visitState(StateVisitor visitor) {
        if (set == null) {
            return;
        }
        lowest.visitState(visitor);
        for (int i = 1; i < layers.length; i++) {
            visitor.enter(layers[i].name());
            layers[i].visitState(visitor);
            visitor.leave();
        }
        if (turns != null) {
            turns.visitState(visitor, set.library().skeleton());
        }
        if (rootMotion != null) {
            rootMotion.visitState(visitor);
        }
    }

    @Override
    public void saveState(SaveWriter out) {
        if (set == null) {
            return;
        }
        // As long as the mesh names the model, a later build of the scene may name another.
        Data ofMesh = AnimationServices.modelFile(actor.components());
        if (stopped || !ofMesh.isPresent() || !ofMesh.asPath().equals(set.file())) {
            factory.services().scene().write(out, "model", set.file());
        }
        out.sections("layers", List.of(layers), (section, layer) -> layer.write(section));
        if (turns != null) {
            turns.write(out, set.library().skeleton());
        }
        if (rootMotion != null) {
            rootMotion.write(out);
        }
    }

    /** A layer that the save lacks starts as its entry says, and one that the entry lacks is left out. */
    @Override
    public void loadState(SaveReader in) {
        if (!in.has("layers")) {
            return;
        }
        AnimationSet clips = in.has("model")
                ? start(Data.of(factory.services().scene().read(in, "model").toString()))
                : set();
        for (SaveReader section : in.sections("layers")) {
            Stream.of(layers)
                    .filter(layer -> layer.name().equals(section.text("name")))
                    .forEach(layer -> layer.read(section, clips));
        }
        turns = NodeTurns.read(in, clips.library().skeleton());
        if (rootMotion != null) {
            rootMotion.read(in);
        }
    }

    public Actor actor() {
        return actor;
    }

    public AnimationFactory factory() {
        return factory;
    }

    /** One of the layers above the lowest. */
    public @Nullable LayerPlayer findLayer(String name) {
        for (int i = 1; i < layers.length; i++) {
            if (layers[i].name().equals(name)) {
                return layers[i];
            }
        }
        return null;
    }

    /** Called when it is removed or its actor is destroyed. */
    public void markStopped() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    long revision() {
        return revision;
    }

    Skeleton skeleton() {
        return set().library().skeleton();
    }

    /** Fills {@code dest} with the transform from a node to the model, and returns it. */
    Matrix4f sampleNode(int node, float blend, Matrix4f dest) {
        ClipRig rig = set().library().chainTo(node);
        return mix(rig, blend).lastNodeMatrix(rig, turns, blend, dest);
    }

    /** What has not changed in the last frame has nothing to blend, and a cosmetic actor has no frames. */
    float blendShown(float blend) {
        return !cosmetic && changedInFrame == control.frame() ? blend : 1;
    }

    /** Checks that the caller may read the component. */
    AnimationSet read(String call) {
        control.requireRead(Animator.class, call);
        return set();
    }

    /** Checks that the caller may change the component. */
    AnimationSet write(String call) {
        if (cosmetic) {
            control.requireGameThread(call);
        } else if (control.anyThreadContext() instanceof DeclaredCall parallel) {
            requireDeclaredWrite(parallel, call);
        } else {
            control.requireWrite(Animator.class, call);
        }
        return set();
    }

    /** Call it before any change of the pose. */
    void changing() {
        revision++;
        long frame = control.frame();
        if (changedInFrame != frame || cosmetic) {
            changedInFrame = frame;
            if (turns != null) {
                turns.startFrame();
            }
            for (LayerPlayer layer : layers) {
                layer.startFrame();
            }
        }
    }

    /** A change touches nothing outside this component, so it need not wait for the game thread. */
    private void requireDeclaredWrite(DeclaredCall parallel, String call) {
        // This refuses an any-thread function, which has no declaration.
        control.requireRead(Animator.class, call);
        boolean own = actor.equals(parallel.source().ownActor());
        if (!(own ? parallel.access().mayWriteOwn(AnimationComponent.class) : writesAll(parallel.access()))) {
            throw parallel.undeclared(call, own ? "writesOwn(Animator.class)" : "writes(Animator.class)");
        }
    }

    private static boolean writesAll(TickAccess access) {
        return access.writtenTypes().stream().anyMatch(type -> type.isAssignableFrom(AnimationComponent.class));
    }

    private NodeTurns turns() {
        if (turns == null) {
            turns = new NodeTurns();
        }
        return turns;
    }

    private AnimationSet set() {
        return set != null ? set : start(AnimationServices.modelFile(actor.components()));
    }

    private AnimationSet start(Data modelFile) {
        AnimationSet found = factory.setFor(modelFile, actor.name());
        set = found;
        rootMotion = found.hasRootMotion() ? new RootMotion(found.library()) : null;
        for (int i = 0; i < layers.length; i++) {
            layers[i].start(factory.entry().layers().get(i), found);
        }
        return found;
    }

    private PoseMixer mix(ClipRig rig, float blend) {
        AnimationSet clips = set();
        PoseMixer mixer = clips.library().mixer();
        mixer.start(rig);
        for (LayerPlayer layer : layers) {
            layer.mix(mixer, rig, clips, blend);
        }
        return mixer;
    }

    /** A listener may remove another, or destroy the actor. */
    private void sendEvents() {
        for (int event = 0; event < passedEvents.size(); event++) {
            List<AnimationListener> all = listeners;
            for (int i = 0; i < all.size() && !stopped; i++) {
                if (listeners.contains(all.get(i))) {
                    ClassLoader previous = ContextLoader.enter(all.get(i));
                    try {
                        all.get(i).animationEvent(passedEvents.get(event));
                    } finally {
                        ContextLoader.leave(previous);
                    }
                }
            }
        }
    }
}
