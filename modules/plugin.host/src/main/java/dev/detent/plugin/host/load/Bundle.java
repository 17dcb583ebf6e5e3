package dev.detent.plugin.host.load;

import dev.detent.plugin.host.find.ClassFiles;
import dev.detent.plugin.host.find.Origin;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The checked copies of one outside plugin's files: its own, and then its libraries. Safe on any thread. */
final class Bundle implements AutoCloseable {
    private final List<Snapshot> snapshots = new ArrayList<>();

    Bundle(Origin.Outside origin) throws IOException {
        try {
            for (Path file : origin.files()) {
                snapshots.add(new Snapshot(file));
            }
            for (Snapshot snapshot : snapshots) {
                check(snapshot);
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    Snapshot own() {
        return snapshots.get(0);
    }

    List<Snapshot> all() {
        return snapshots;
    }

    /** The first of them that has an entry. */
    @Nullable
    Snapshot holderOf(String name) {
        for (Snapshot snapshot : snapshots) {
            if (snapshot.has(name)) {
                return snapshot;
            }
        }
        return null;
    }

    long fingerprint() {
        return snapshots.stream().mapToLong(Snapshot::fingerprint).sum();
    }

    /**
     * Says which class of an earlier version is gone though another still names it. That is how a folder looks while a
     * compiler is at work, and it would fail only when the class is first used.
     */
    Optional<String> danglingSince(Bundle earlier, Predicate<String> elsewhere) throws IOException {
        List<String> gone = earlier.own().classes().stream()
                .filter(name -> holderOf(name) == null && !elsewhere.test(name))
                .toList();
        if (!gone.isEmpty() && own().classes().isEmpty()) {
            return Optional.of("it has no classes");
        }
        for (String user : gone.isEmpty() ? List.<String>of() : own().classes()) {
            String bytes = new String(own().readClass(user), StandardCharsets.ISO_8859_1);
            for (String missing : gone) {
                if (bytes.contains(constant(missing.substring(0, missing.lastIndexOf('.'))))) {
                    return Optional.of(missing + " is missing, though " + user + " uses it");
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        snapshots.forEach(Snapshot::close);
    }

    /** A library is large, and may hold classes for later Javas that it never loads, so its first stands for all. */
    private void check(Snapshot snapshot) throws IOException {
        List<String> classes = snapshot.classes();
        for (String name :
                snapshot.equals(own()) ? classes : classes.stream().limit(1).toList()) {
            ClassFiles.requireRunnable(snapshot.original(), name, snapshot.readClass(name));
        }
    }

    /** A text as a class file's constant pool holds it: a tag, a length and the bytes. */
    private static String constant(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer entry = ByteBuffer.allocate(3 + bytes.length)
                .put((byte) 1)
                .putChar((char) bytes.length)
                .put(bytes);
        return new String(entry.array(), StandardCharsets.ISO_8859_1);
    }
}
