package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** One build of a module from {@code test-plugins}. All are compiled once, and varied by editing their bytes. */
final class PluginJar {
    static final Path SOURCES = Outcome.ROOT.resolve("tools/cli/test-plugins");
    private static final Path CLASSES = compileAll();

    private final Map<String, byte[]> entries = new TreeMap<>();

    private PluginJar(String module) {
        Path root = CLASSES.resolve(module);
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ModuleDescriptor.read(ByteBuffer.wrap(entries.get("module-info.class")))
                .provides()
                .forEach(provides -> with(
                        "META-INF/services/" + provides.service(),
                        provides.providers().get(0)));
    }

    static PluginJar library(String name) {
        return new PluginJar("acme." + name);
    }

    static PluginJar plugin(String name, String... keys) {
        return library(name).describedAs("id=" + name + "\n" + String.join("\n", keys));
    }

    static PluginJar rise(int speed) {
        return plugin("rise", "version=" + speed).replacing("speed=1", "speed=" + speed);
    }

    PluginJar describedAs(String descriptor) {
        return with("META-INF/detent/plugin.properties", descriptor);
    }

    /** Makes the plugin "rise" throw at a step of its life. */
    PluginJar failingAt(String step) {
        return replacing("fault=none", "fault=" + step);
    }

    PluginJar with(String entry, String text) {
        return with(entry, text.getBytes(StandardCharsets.UTF_8));
    }

    PluginJar with(String entry, byte[] bytes) {
        entries.put(entry, bytes);
        return this;
    }

    PluginJar without(String entry) {
        assertThat(entries.remove(entry)).as(entry).isNotNull();
        return this;
    }

    /** Replaces a string constant in its classes. */
    PluginJar replacing(String constant, String replacement) {
        entries.replaceAll((name, bytes) -> new String(bytes, StandardCharsets.ISO_8859_1)
                .replace((char) constant.length() + constant, (char) replacement.length() + replacement)
                .getBytes(StandardCharsets.ISO_8859_1));
        return this;
    }

    PluginJar forJava(int version) {
        entries.forEach((name, bytes) -> {
            if (name.endsWith(".class")) {
                ByteBuffer.wrap(bytes).putChar(6, (char) (version + 44));
            }
        });
        return this;
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Writes over any file that is there, in place, as a plain copy does. */
    Path writeTo(Path jar) throws IOException {
        Files.createDirectories(jar.getParent());
        return Files.write(jar, bytes());
    }

    Path unpackTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Files.createDirectories(folder.resolve(entry.getKey()).getParent());
            Files.write(folder.resolve(entry.getKey()), entry.getValue());
        }
        return folder;
    }

    /** Writes the plugin "weather" under an id, with a version of a modular library and of a plain one. */
    static void writeWeather(Path folder, String id, int version) throws IOException {
        library("weather").describedAs("id=" + id).writeTo(folder.resolve("weather.jar"));
        library("noise").replacing("noise-1", "noise-" + version).writeTo(folder.resolve("lib/noise.jar"));
        library("plain")
                .without("module-info.class")
                .with("acme/plain/version.txt", "plain-" + version)
                .writeTo(folder.resolve("lib/acme-plain-" + version + ".jar"));
    }

    private static Path compileAll() {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            Path output = Outcome.ROOT.resolve("tools/cli/target/test-plugins");
            String sdk = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(entry ->
                            entry.startsWith(Outcome.ROOT.resolve("modules").toString())
                                    || entry.matches(".*(joml|caffeine|jackson-core)-[\\d.]+jar"))
                    .collect(Collectors.joining(File.pathSeparator));
            Javac.compile(
                    output,
                    List.of("--module-path", sdk, "--module-source-path", SOURCES.toString()),
                    files.filter(file -> file.toString().endsWith(".java")).toArray(Path[]::new));
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
