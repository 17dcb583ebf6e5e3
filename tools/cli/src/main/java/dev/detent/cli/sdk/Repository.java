package dev.detent.cli.sdk;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lays artifacts out as a Maven repository. Maven keeps what it has once fetched, and a snapshot's version stays the
 * same through rebuilds, so a snapshot is published as a release whose version ends in a hash of all the artifacts.
 */
final class Repository {
    private static final int HASH_DIGITS = 12;

    private final String builtVersion;
    private final Map<String, String> poms = new TreeMap<>();
    private final Map<String, byte[]> jars = new TreeMap<>();

    Repository(String builtVersion, String parentPom) {
        this.builtVersion = builtVersion;
        poms.put(SdkFiles.PARENT, parentPom);
    }

    void add(String artifactId, String pom, byte[] jar) {
        poms.put(artifactId, pom);
        jars.put(artifactId, jar);
    }

    Map<String, byte[]> files() {
        String version = version();
        Map<String, byte[]> files = new TreeMap<>();
        poms.forEach((id, pom) -> put(
                files,
                pathOf(id, version) + ".pom",
                pom.replace(">" + builtVersion + "<", ">" + version + "<").getBytes(StandardCharsets.UTF_8)));
        jars.forEach((id, jar) -> put(files, pathOf(id, version) + ".jar", jar));
        return files;
    }

    private String version() {
        StringBuilder parts = new StringBuilder();
        poms.values().forEach(pom -> parts.append(sha1(pom.getBytes(StandardCharsets.UTF_8))));
        jars.values().forEach(jar -> parts.append(sha1(jar)));
        String hash = sha1(parts.toString().getBytes(StandardCharsets.UTF_8)).substring(0, HASH_DIGITS);
        return builtVersion.replaceFirst("-SNAPSHOT$", "-snapshot-" + hash);
    }

    private static String pathOf(String id, String version) {
        return String.join("/", SdkFiles.GROUP, id, version, id + "-" + version);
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
