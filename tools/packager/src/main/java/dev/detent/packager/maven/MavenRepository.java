package dev.detent.packager.maven;

import dev.detent.distribution.TargetPlatform;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.model.Model;

/**
 * Lays artifacts out as a Maven repository. Maven caches what it has fetched, so users would miss a rebuilt snapshot. A
 * snapshot is therefore published as a release whose version ends in a hash of all the artifacts.
 */
public final class MavenRepository {
    private static final int HASH_DIGITS = 12;
    private static final String JAVADOC = "-javadoc.jar";

    private final MavenReactor reactor;

    /** By artifact, then by the ending of the file's name. */
    private final Map<String, Map<String, byte[]>> jars = new TreeMap<>();

    /** Starts with the POMs alone. */
    public MavenRepository(MavenReactor reactor) {
        this.reactor = reactor;
    }

    /** Adds a module's classes and sources. */
    public void add(String artifactId, byte[] jar, byte[] sources) {
        jarsOf(artifactId).put(".jar", jar);
        jarsOf(artifactId).put("-sources.jar", sources);
    }

    /** Adds a module's Javadoc. It is made from the sources, so it does not count in the version's hash. */
    public void addJavadoc(String artifactId, byte[] jar) {
        jarsOf(artifactId).put(JAVADOC, jar);
    }

    /** Every file by its path, with checksums, and {@code publish.xml}. */
    public Map<String, byte[]> files() {
        UserPoms poms = new UserPoms(reactor, version());
        PublishPom publish = new PublishPom(poms);
        Map<String, byte[]> files = new TreeMap<>();
        for (Model pom : all(poms)) {
            String id = pom.getArtifactId();
            String stem =
                    String.join("/", pom.getGroupId().replace('.', '/'), id, poms.version(), id + "-" + poms.version());
            put(files, stem + ".pom", PomFiles.bytes(pom));
            jarsOf(id).forEach((ending, jar) -> put(files, stem + ending, jar));
            publish.add(id, stem, jarsOf(id).keySet());
        }
        files.put("publish.xml", publish.bytes());
        return files;
    }

    /** The version that users name. */
    public String version() {
        StringBuilder parts = new StringBuilder();
        all(new UserPoms(reactor, reactor.version())).forEach(pom -> parts.append(sha1(PomFiles.bytes(pom))));
        jars.values().stream()
                .flatMap(endings -> endings.entrySet().stream())
                .filter(jar -> !jar.getKey().equals(JAVADOC))
                .forEach(jar -> parts.append(sha1(jar.getValue())));
        String hash = sha1(parts.toString().getBytes(StandardCharsets.UTF_8)).substring(0, HASH_DIGITS);
        return reactor.version().replaceFirst("-SNAPSHOT$", "-snapshot-" + hash);
    }

    /** The BOM comes last, so that an upload that is cut short leaves nothing that a project could import. */
    private List<Model> all(UserPoms poms) {
        List<Model> all = new ArrayList<>();
        reactor.shipped().forEach(module -> all.add(poms.of(module.pom())));
        Arrays.stream(TargetPlatform.values()).map(poms::natives).forEach(all::add);
        all.add(poms.bom(all));
        return all;
    }

    private Map<String, byte[]> jarsOf(String artifactId) {
        return jars.computeIfAbsent(artifactId, id -> new TreeMap<>());
    }

    private static void put(Map<String, byte[]> files, String path, byte[] bytes) {
        files.put(path, bytes);
        files.put(path + ".sha1", sha1(bytes).getBytes(StandardCharsets.UTF_8));
    }

    private static String sha1(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-1.", e);
        }
    }
}
