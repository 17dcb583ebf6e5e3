package dev.detent.packager;

import dev.detent.distribution.FileTrees;
import dev.detent.distribution.TargetPlatform;
import dev.detent.packager.maven.MavenReactor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Collects the SDK's {@code lib}, {@code schemas} and {@code templates}, which the scripts and the command line use.
 */
record SdkToolFiles(Path checkout, MavenReactor reactor, List<Path> buildJars) {
    private static final Pattern CHECK_JARS =
            Pattern.compile("(detent-architecture|archunit|slf4j-api|slf4j-nop)-\\d.*");
    private static final List<String> MAVEN_WRAPPER =
            List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties");

    /** The files by path. A platform whose natives have not been fetched is left out, unless all are needed. */
    Map<String, byte[]> files(boolean needsAllNatives) throws IOException {
        Path target = checkout.resolve("tools/cli/target");
        Map<String, byte[]> files =
                FileTrees.withPrefix("templates/", FileTrees.read(checkout.resolve("tools/templates")));
        for (String file : MAVEN_WRAPPER) {
            files.put("templates/common/" + file, Files.readAllBytes(checkout.resolve(file)));
        }
        add(files, "schemas/", checkout.resolve("schemas/scene.schema.json"));
        add(files, "lib/", checkout.resolve("tools/cli/src/main/jvm.options"));
        add(files, "lib/modules/", target.resolve("detent-cli.jar"));
        Path fetched = target.resolve("natives");
        Map<String, byte[]> natives = Files.isDirectory(fetched) ? FileTrees.read(fetched) : new TreeMap<>();
        for (Path jar : SdkPackager.jarsOf(Files.readString(target.resolve("module-path.txt")))) {
            if (String.valueOf(jar.getFileName()).contains("-natives-")) {
                add(natives, "", jar);
            } else {
                add(files, "lib/modules/", jar);
            }
        }
        for (Path jar : buildJars) {
            if (CHECK_JARS.matcher(String.valueOf(jar.getFileName())).matches()) {
                add(files, "lib/check/", jar);
            }
        }
        for (TargetPlatform platform : TargetPlatform.values()) {
            List<String> names = reactor.nativeJars(platform);
            List<String> missing =
                    names.stream().filter(name -> !natives.containsKey(name)).toList();
            if (missing.isEmpty()) {
                names.forEach(name -> files.put("lib/natives/" + platform + "/" + name, natives.get(name)));
            } else if (needsAllNatives) {
                throw new IOException("add " + missing + " to the natives in tools/cli/pom.xml");
            }
        }
        return files;
    }

    private static void add(Map<String, byte[]> files, String folder, Path file) throws IOException {
        files.put(folder + file.getFileName(), Files.readAllBytes(file));
    }
}
