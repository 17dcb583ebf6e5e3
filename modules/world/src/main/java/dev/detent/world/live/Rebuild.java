package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.ComponentSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Replaces the components of reloaded plugins on the living actors, between frames. A retired component leaves a vacant
 * attachment with its legacy, which lasts until a successor has been accepted, so any number of versions can be tried.
 */
public final class Rebuild {
    private final LiveWorld world;
    private final Consumer<String> warnings;

    /** What the outgoing code throws becomes a warning, since it must not keep its mend from being loaded. */
    public Rebuild(LiveWorld world, Consumer<String> warnings) {
        this.world = world;
        this.warnings = warnings;
    }

    /** Saves and ends the components that are outdated, or made by classes that pass a test. */
    public void retire(Predicate<Class<?>> leaving) {
        List<Attachment> going = attachments(attachment -> {
            Component component = attachment.component();
            return component != null
                    && (world.source().isOutdated(attachment.spec())
                            || leaving.test(component.getClass())
                            || isMadeBy(attachment.spec(), leaving));
        });
        Mishaps mishaps = new Mishaps();
        world.hold();
        // All save before any ends, so that each sees the others as they were.
        going.forEach(attachment -> attachment.bequeath(mishaps));
        Collections.reverse(going);
        for (Attachment attachment : going) {
            world.links().disconnect(attachment);
            attachment.withdraw();
        }
        for (Attachment attachment : going) {
            mishaps.attempt(attachment::end);
            attachment.giveWayTo(attachment.spec());
        }
        mishaps.attempt(world::release);
        mishaps.report(warnings);
    }

    /**
     * Fills the vacancies as a spawn would: all are created and restored, then linked, and then begin. If it throws,
     * {@link #retire} takes back what was made.
     *
     * @param left tests for the classes that must not run again
     * @param lostEdges takes each new function with each handle in its spec that is registered no more
     */
    public void fill(Predicate<Class<?>> left, BiConsumer<TickHandle, TickHandle> lostEdges) {
        // A plugin may have spawned something as it stopped.
        retire(left);
        world.renewSpecs();
        List<Attachment> coming = new ArrayList<>();
        Mishaps mishaps = new Mishaps();
        world.hold();
        mishaps.attempt(() -> {
            forEachLiving(
                    attachments(Attachment::isVacant),
                    vacancy -> successorOf(vacancy.legacy(), left)
                            .map(vacancy::giveWayTo)
                            .ifPresent(successor -> {
                                coming.add(successor);
                                successor.create();
                            }));
            forEachLiving(coming, Attachment::restore);
            forEachLiving(coming, Attachment::registerTick);
            forEachLiving(coming, world.links()::connect);
            forEachLiving(coming, attachment -> findLostEdges(attachment, lostEdges));
            forEachLiving(coming, Attachment::begin);
        });
        if (mishaps.any()) {
            // One whose factory threw has no component to be retired by, but may have registered something.
            coming.stream().filter(Attachment::isVacant).forEach(Attachment::withdraw);
        }
        mishaps.attempt(world::release);
        mishaps.rethrow();
    }

    /** Accepts the successors, takes away the components that could have none, and tells those that stayed. */
    public void accept() {
        List<Attachment> stayed = attachments(Attachment::hasLegacy).stream()
                .map(Attachment::actor)
                .distinct()
                .flatMap(actor -> actor.attachments().stream())
                .filter(attachment -> !attachment.hasLegacy())
                .toList();
        Predicate<Attachment> lost = attachment -> attachment.isVacant()
                && !world.source().isOutdated(attachment.legacy().spec());
        Map<String, Integer> counts = new TreeMap<>();
        for (Attachment attachment : attachments(lost)) {
            counts.merge(attachment.spec().type(), 1, Integer::sum);
            attachment.actor().attachments().remove(attachment);
        }
        attachments(attachment -> !attachment.isVacant()).forEach(Attachment::forgetLegacy);
        counts.forEach((type, count) -> warnings.accept("the reload removed " + count + " of component " + Data.of(type)
                + ": they were built in code, and no component type of that name can make them from what they save"));
        Mishaps mishaps = new Mishaps();
        stayed.forEach(attachment -> mishaps.attempt(attachment::siblingsReloaded));
        mishaps.report(warnings);
    }

    private Optional<ComponentSpec> successorOf(Legacy legacy, Predicate<Class<?>> left) {
        ComponentSource source = world.source();
        if (isMadeBy(legacy.spec(), left) && !source.isOutdated(legacy.spec())) {
            return source.remake(legacy.spec(), legacy.state());
        }
        return Optional.of(source.latest(legacy.spec())).filter(spec -> !source.isOutdated(spec));
    }

    private List<Attachment> attachments(Predicate<Attachment> wanted) {
        List<Attachment> found = new ArrayList<>();
        for (LiveActor actor : world.living()) {
            for (Attachment attachment : actor.attachments()) {
                if (wanted.test(attachment)) {
                    found.add(attachment);
                }
            }
        }
        return found;
    }

    private static void findLostEdges(Attachment attachment, BiConsumer<TickHandle, TickHandle> lostEdges) {
        TickHandle dependent = attachment.tickHandleOrNull();
        if (dependent != null) {
            for (TickHandle prerequisite :
                    attachment.spec().tick().orElseThrow().prerequisites()) {
                if (!prerequisite.isRegistered()) {
                    lostEdges.accept(dependent, prerequisite);
                }
            }
        }
    }

    private static boolean isMadeBy(ComponentSpec spec, Predicate<Class<?>> classes) {
        return classes.test(spec.componentClass())
                || classes.test(spec.factory().getClass());
    }

    private static void forEachLiving(List<Attachment> attachments, Consumer<Attachment> step) {
        for (Attachment attachment : attachments) {
            if (!attachment.actor().isDead()) {
                step.accept(attachment);
            }
        }
    }
}
