package dev.detent.plugin.host.load;

import dev.detent.plugin.host.find.JarFiles;
import dev.detent.plugin.host.find.PluginOrigin;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The private copies of one outside plugin's files: its own jar, and then its libraries. Safe on any thread. */
final class PluginJars implements AutoCloseable {
    private final List<PrivateJarCopy> jars = new ArrayList<>();

    PluginJars(PluginOrigin.Outside origin) throws IOException {
        try {
            for (Path file : origin.files()) {
                jars.add(new PrivateJarCopy(file));
            }
            for (PrivateJarCopy jar : jars) {
                check(jar);
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    PrivateJarCopy own() {
        return jars.get(0);
    }

    List<PrivateJarCopy> all() {
        return jars;
    }

    /** The first jar that has an entry; null if none has. */
    @Nullable
    PrivateJarCopy jarWith(String name) {
        for (PrivateJarCopy jar : jars) {
            if (jar.has(name)) {
                return jar;
            }
        }
        return null;
    }

    long fingerprint() {
        return jars.stream().mapToLong(PrivateJarCopy::fingerprint).sum();
    }

    /**
     * Describes a class that an earlier version had, and that is now missing though another class still refers to it. A
     * folder looks like that while a compiler is writing it, and would otherwise fail only when the class is used.
     */
    Optional<String> findMissingClass(PluginJars earlier, Predicate<String> elsewhere) throws IOException {
        List<String> removed = earlier.own().classes().stream()
                .filter(name -> jarWith(name) == null && !elsewhere.test(name))
                .toList();
        if (!removed.isEmpty() && own().classes().isEmpty()) {
            return Optional.of("it has no classes");
        }
        for (String user : removed.isEmpty() ? List.<String>of() : own().classes()) {
            String bytes = new String(own().readClass(user), StandardCharsets.ISO_8859_1);
            for (String missing : removed) {
                if (bytes.contains(constantPoolEntry(missing.substring(0, missing.lastIndexOf('.'))))) {
                    return Optional.of(missing + " is missing, though " + user + " uses it");
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        jars.forEach(PrivateJarCopy::close);
    }

    /**
     * Checks every class of the plugin, but only the first of a library. Libraries are large, and may hold classes for
     * later versions of Java that they never load.
     */
    private void check(PrivateJarCopy jar) throws IOException {
        List<String> classes = jar.classes();
        for (String name :
                jar.equals(own()) ? classes : classes.stream().limit(1).toList()) {
            JarFiles.requireLoadable(jar.original(), name, jar.readClass(name));
        }
    }

    /** A text as a class file's constant pool holds it: a tag, a length and the bytes. */
    private static String constantPoolEntry(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer entry = ByteBuffer.allocate(3 + bytes.length)
                .put((byte) 1)
                .putChar((char) bytes.length)
                .put(bytes);
        return new String(entry.array(), StandardCharsets.ISO_8859_1);
    }
}
