package dev.detent.engine;

import dev.detent.world.Actor;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the state file and computes its hash. It works on one actor at a time, so that any scene that fits in the heap
 * can also be written.
 */
final class StateFileWriter {
    static final Comparator<Actor> BY_NAME = Comparator.comparing(Actor::name);

    private static final int FORMAT = 1;
    private static final int MIN_PAGE_SIZE = 16_384;

    /** Sorting takes about 16 bytes for each actor of a page, so a page uses a quarter of the free heap. */
    private static final int FREE_BYTES_PER_PAGED_ACTOR = 64;

    private final Writer text;
    private final StringBuilder line = new StringBuilder();
    private String separator = "\n    ";

    /** Starts a file. Its actors must follow in the order of their names. */
    StateFileWriter(OutputStream out, long frame, String hash) throws IOException {
        text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write("{\n  \"format\": " + FORMAT + ",\n  \"frame\": " + frame + ",\n  \"hash\": \"" + hash + "\",\n");
        text.write("  \"actors\": {");
    }

    /** The actors' hashes are added up, so that they need no sorting. Each covers its actor's name. */
    static String hash(Iterable<ActorState> actors) {
        long sum = 0;
        for (ActorState actor : actors) {
            sum += actor.hash();
        }
        return HexFormat.of().toHexDigits(sum);
    }

    static String hashLiving(Collection<Actor> actors) {
        return hash(() -> actors.stream().map(ActorState::new).iterator());
    }

    /**
     * Writes a whole file, and returns its hash. The less heap is free, the more passes it makes to sort the actors.
     */
    static String writeLiving(OutputStream out, long frame, Collection<Actor> actors) throws IOException {
        String hash = hashLiving(actors);
        Runtime heap = Runtime.getRuntime();
        long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
        int pageSize = (int) Math.max(MIN_PAGE_SIZE, Math.min(actors.size(), free / FREE_BYTES_PER_PAGED_ACTOR));
        StateFileWriter file = new StateFileWriter(out, frame, hash);
        Actor last = null;
        for (long done = 0; done < actors.size(); done += pageSize) {
            for (Actor actor : pageAfter(last, pageSize, actors)) {
                file.add(new ActorState(actor));
                last = actor;
            }
        }
        file.finish();
        return hash;
    }

    /** The first {@code size} actors whose names come after that of {@code last}, sorted by name. */
    static List<Actor> pageAfter(@Nullable Actor last, int size, Collection<Actor> actors) {
        List<Actor> page = new ArrayList<>(Math.min(actors.size(), 2 * size));
        Actor bound = null;
        for (Actor actor : actors) {
            if ((last == null || BY_NAME.compare(actor, last) > 0)
                    && (bound == null || BY_NAME.compare(actor, bound) < 0)) {
                page.add(actor);
                if (page.size() == 2 * size) {
                    keepFirst(size, page);
                    bound = page.get(size - 1);
                }
            }
        }
        keepFirst(size, page);
        return page;
    }

    void add(ActorState actor) throws IOException {
        line.setLength(0);
        actor.appendTo(line.append(separator));
        text.append(line);
        separator = ",\n    ";
    }

    /** Ends the file, and leaves the stream open. */
    void finish() throws IOException {
        text.write("\n  }\n}\n");
        text.flush();
    }

    private static void keepFirst(int count, List<Actor> page) {
        page.sort(BY_NAME);
        page.subList(Math.min(count, page.size()), page.size()).clear();
    }
}
