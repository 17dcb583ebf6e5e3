package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.tick.TickLevel;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.World;
import dev.detent.world.cast.Cast;
import dev.detent.world.cast.Role;
import dev.detent.world.pose.PoseStore;
import dev.detent.world.pose.PoseView;
import dev.detent.world.source.ComponentSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The running world: who is alive, and the life cycle that makes and ends them. */
public final class LiveWorld implements World {
    private final Surroundings surroundings;
    private final ThreadRule threads;
    private final RandomStreams randomStreams;
    private final PoseStore poses = new PoseStore();
    private final Map<String, LiveActor> actors = new LinkedHashMap<>();
    private final Links links = new Links(actors);
    private final Map<String, LiveLevel> levels = new LinkedHashMap<>();
    private final Map<String, ActorSpec> templates = new LinkedHashMap<>();
    private final Deque<LiveActor> dying = new ArrayDeque<>();
    private final LiveLevel mainLevel;
    private ComponentSource source = ComponentSource.FIXED;
    private long renamed;
    private boolean closed;

    /** While this is above zero, user code up the stack or on a worker may be using the components of dead actors. */
    private int holds;

    /** Makes an empty world whose main level is loaded. */
    public LiveWorld(Surroundings surroundings, TickLevel mainTickLevel) {
        this.surroundings = surroundings;
        threads = new ThreadRule(surroundings.control());
        randomStreams = new RandomStreams(surroundings.seed(), surroundings.control());
        mainLevel = new LiveLevel(this, mainTickLevel);
        mainLevel.setLoaded(true);
        levels.put(mainLevel.name(), mainLevel);
    }

    @Override
    public Optional<Actor> findActor(String name) {
        threads.requireGameThread("World.findActor");
        return Optional.ofNullable(actors.get(name));
    }

    @Override
    public List<Actor> actors() {
        threads.requireGameThread("World.actors");
        return List.copyOf(actors.values());
    }

    @Override
    public <T> List<T> components(Class<T> type) {
        threads.requireGameThread("World.components");
        return actors.values().stream()
                .flatMap(actor -> actor.attachments().stream())
                .map(Attachment::component)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    @Override
    public ActorSpec template(String name) {
        return named("template", templates, name);
    }

    @Override
    public LiveLevel mainLevel() {
        return mainLevel;
    }

    @Override
    public LiveLevel level(String name) {
        return named("level", levels, name);
    }

    /** How many actors are alive. */
    public int actorCount() {
        return actors.size();
    }

    /** A view of the living actors, oldest first. */
    public Collection<Actor> actorView() {
        return Collections.unmodifiableCollection(actors.values());
    }

    /** Its templates by name, for the host to fill. */
    public Map<String, ActorSpec> templates() {
        return templates;
    }

    /** Names where its component specs come from. */
    public void setSource(ComponentSource source) {
        this.source = source;
    }

    /** All its levels, the main one first. */
    public Collection<LiveLevel> levels() {
        return levels.values();
    }

    /** Adds a level that is not loaded. */
    public LiveLevel addLevel(TickLevel tickLevel) {
        LiveLevel level = new LiveLevel(this, tickLevel);
        if (levels.putIfAbsent(level.name(), level) != null) {
            throw new IllegalArgumentException("A level named \"" + level.name() + "\" exists already.");
        }
        return level;
    }

    /** Loads levels as one batch, so that no component begins before all exist. */
    public void load(List<LiveLevel> batch) {
        if (closed) {
            throw new IllegalStateException("Cannot load a level: the engine is closing.");
        }
        batch.forEach(level -> level.setLoaded(true));
        try {
            arrive(arrival -> batch.forEach(level -> arrival.create(level, level.roles(), true)));
        } catch (RuntimeException | Error e) {
            batch.forEach(level -> level.setLoaded(false));
            throw e;
        }
    }

    /** Keeps destroyed actors' components from ending until {@link #release}. */
    public void hold() {
        holds++;
    }

    /** Ends a {@link #hold}; the last one ends the components of the actors destroyed meanwhile. */
    public void release() {
        if (holds == 1 && dying.isEmpty()) {
            holds = 0;
            return;
        }
        Mishaps mishaps = new Mishaps();
        release(mishaps);
        mishaps.rethrow();
    }

    private void release(Mishaps mishaps) {
        while (holds == 1 && !dying.isEmpty()) {
            LiveActor actor = dying.remove();
            for (int i = actor.attachments().size() - 1; i >= 0; i--) {
                mishaps.attempt(actor.attachments().get(i)::end);
            }
            if (!closed) {
                // Only now, since a component may draw its first number as it ends.
                actor.attachments().forEach(Attachment::retireRandomStream);
            }
            actor.free();
        }
        holds--;
    }

    /** Shows the present state to the any-thread functions that use a view. */
    public void publish(PoseView view) {
        threads.published(view);
        if (view == PoseView.EARLY) {
            poses.publishEarly();
        } else {
            poses.publishLate();
        }
    }

    /** Destroys every actor, newest first. Nothing can be spawned or loaded afterwards. */
    public void close() {
        closed = true;
        List<LiveActor> all = new ArrayList<>();
        // An entry of the map takes more than the lists that destroying needs, so a full heap is enough to close in.
        for (Iterator<LiveActor> each = actors.values().iterator(); each.hasNext(); each.remove()) {
            all.add(each.next());
        }
        Collections.reverse(all);
        destroy(all);
    }

    Actor spawn(LiveLevel level, ActorSpec spec, Consumer<Actor> setUp) {
        if (closed) {
            throw new IllegalStateException("Cannot spawn " + spec.name() + ": the engine is closing.");
        }
        List<Role> roles = Cast.of(List.of(withFreeName(spec)), possibleParent(level, spec));
        return arrive(arrival -> {
                    arrival.create(level, roles, false);
                    setUp.accept(arrival.arrived().get(0));
                })
                .get(0);
    }

    void destroy(List<LiveActor> doomed) {
        Mishaps mishaps = new Mishaps();
        destroy(doomed, mishaps);
        mishaps.rethrow();
    }

    private void destroy(List<LiveActor> doomed, Mishaps mishaps) {
        List<LiveActor> died = new ArrayList<>();
        doomed.forEach(actor -> actor.die(died));
        for (LiveActor actor : died) {
            actors.remove(actor.name());
            if (!closed && !actor.attachments().isEmpty()) {
                randomStreams.noteDeath(actor.name());
            }
        }
        dying.addAll(died);
        hold();
        for (LiveActor actor : died) {
            for (Attachment attachment : actor.attachments()) {
                links.disconnect(attachment);
                attachment.stop(mishaps);
            }
        }
        release(mishaps);
    }

    Collection<LiveActor> living() {
        return actors.values();
    }

    /** Brings the templates and levels up to date, so that they keep no unloaded plugin alive. */
    void renewSpecs() {
        templates.replaceAll((name, template) -> template.mapComponents(source::latest));
        levels.values().forEach(level -> level.renewSpecs(source));
    }

    /** Where its component specs come from. */
    public ComponentSource source() {
        return source;
    }

    Links links() {
        return links;
    }

    Surroundings surroundings() {
        return surroundings;
    }

    RandomStreams randomStreams() {
        return randomStreams;
    }

    ThreadRule threads() {
        return threads;
    }

    PoseStore poses() {
        return poses;
    }

    /** Either all the actors begin, or none is left. */
    private List<LiveActor> arrive(Consumer<Arrival> create) {
        Arrival arrival = new Arrival(actors, links, source);
        Mishaps mishaps = new Mishaps();
        hold();
        try {
            create.accept(arrival);
            arrival.begin();
        } catch (Exception | Error e) {
            mishaps.add(e);
            destroy(arrival.arrived(), mishaps);
        } finally {
            release(mishaps);
        }
        mishaps.rethrow();
        return arrival.arrived();
    }

    private ActorSpec withFreeName(ActorSpec spec) {
        String wanted = spec.name().asString();
        String name = wanted;
        while (actors.containsKey(name)) {
            name = wanted + "#" + ++renamed;
        }
        return name.equals(wanted)
                ? spec
                : spec.named(Data.of(name).at(spec.name().location()));
    }

    private Map<String, Integer> possibleParent(LiveLevel level, ActorSpec spec) {
        if (!spec.parent().isPresent()) {
            return Map.of();
        }
        LiveActor parent = actors.get(spec.parent().asString());
        if (parent == null || !level.holds(parent)) {
            throw spec.parent()
                    .error("level \"" + level.name() + "\" has no living actor " + spec.parent() + " to be the parent");
        }
        return Map.of(parent.name(), parent.ancestors());
    }

    private static <T> T named(String what, Map<String, T> all, String name) {
        T found = all.get(name);
        if (found == null) {
            throw Data.of(name).unknown(what, all.keySet());
        }
        return found;
    }
}
