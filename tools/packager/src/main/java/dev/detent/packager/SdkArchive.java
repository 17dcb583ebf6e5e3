package dev.detent.packager;

import dev.detent.distribution.FileTrees;
import dev.detent.packager.maven.ExamplePom;
import dev.detent.packager.maven.MavenReactor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Packs the SDK into one zip for all platforms. Files from the checkout keep their paths, so commands work in both. */
record SdkArchive(Path checkout, MavenReactor reactor) {
    private static final List<String> FILES = List.of("detent", "detent.cmd", "README.md", "CHANGELOG.md", "LICENSE");
    private static final List<String> EXAMPLE_PLUGINS = List.of("courier", "lantern");
    private static final List<String> FOLDERS = List.of("sdk-docs", "schemas", "examples");

    /** Matches the paths of what builds, IDEs and file browsers leave among the sources. */
    private static final Pattern LEFTOVERS =
            Pattern.compile("(^|/)(target|build|sdk|\\.(?!mvn/)[^/]*|[^/]*(\\.iml|~))(/|$)");

    /** The zip of the checkout's files and those that were built, all in one folder. */
    byte[] zip(String folder, Map<String, byte[]> built, String mavenVersion) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(built);
        for (String name : FILES) {
            files.put(name, Files.readAllBytes(checkout.resolve(name)));
        }
        for (String name : FOLDERS) {
            files.putAll(FileTrees.withPrefix(
                    name + "/",
                    FileTrees.read(
                            checkout.resolve(name), LEFTOVERS.asPredicate().negate())));
        }
        List<Path> libraries = built.keySet().stream()
                .filter(path -> path.matches("lib/(modules|check)/.*"))
                .map(checkout.resolve("tools/cli/target/sdk")::resolve)
                .toList();
        files.put("THIRD-PARTY.txt", ThirdPartyList.list(checkout.resolve(ThirdPartyList.TABLE), libraries));
        Path template = checkout.resolve("tools/templates/common/pom.xml");
        for (String example : EXAMPLE_PLUGINS) {
            String jar = "examples/" + example + "/target/" + example + ".jar";
            String pom = "examples/" + example + "/pom.xml";
            files.put(jar, Files.readAllBytes(checkout.resolve(jar)));
            files.put(pom, ExamplePom.standalone(reactor, checkout.resolve(pom), template, mavenVersion));
        }
        return ReproducibleZip.of(FileTrees.withPrefix(folder + "/", files));
    }
}
