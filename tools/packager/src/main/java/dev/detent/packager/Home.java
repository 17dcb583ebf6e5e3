package dev.detent.packager;

import dev.detent.packager.files.Folders;
import dev.detent.packager.files.Zip;
import dev.detent.packager.lambdas.Lambdas;
import dev.detent.packager.maven.Platform;
import dev.detent.packager.maven.Reactor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The files that the detent scripts and the command line use, at the paths that they look for. */
record Home(Path checkout, Reactor reactor, List<Path> buildJars) {
    private static final Pattern OF_CHECK = Pattern.compile("(detent-architecture|archunit|slf4j-api|slf4j-nop)-\\d.*");
    private static final List<String> WRAPPER = List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties");

    /** All but the repository. Unless all natives are needed, it has those of the platforms that are at hand. */
    Map<String, byte[]> files(boolean needsAllNatives) throws IOException {
        Path target = checkout.resolve("tools/cli/target");
        Map<String, byte[]> files = Folders.under("templates/", Folders.read(checkout.resolve("tools/templates")));
        for (String file : WRAPPER) {
            files.put("templates/common/" + file, Files.readAllBytes(checkout.resolve(file)));
        }
        add(files, "lib/", checkout.resolve("tools/cli/src/main/jvm.options"));
        addModule(files, target.resolve("detent-cli.jar"));
        Map<String, byte[]> natives = Folders.read(target.resolve("natives"));
        for (Path jar : Packager.paths(Files.readString(target.resolve("module-path.txt")))) {
            if (Folders.nameOf(jar).contains("-natives-")) {
                add(natives, "", jar);
            } else {
                addModule(files, jar);
            }
        }
        for (Path jar : buildJars) {
            if (OF_CHECK.matcher(Folders.nameOf(jar)).matches()) {
                add(files, "lib/check/", jar);
            }
        }
        for (Platform platform : Platform.values()) {
            List<String> names = reactor.nativeJars(platform);
            List<String> missing =
                    names.stream().filter(name -> !natives.containsKey(name)).toList();
            if (missing.isEmpty()) {
                names.forEach(name -> files.put("lib/natives/" + platform.id() + "/" + name, natives.get(name)));
            } else if (needsAllNatives) {
                throw new IOException("add " + missing + " to the natives in tools/cli/pom.xml");
            }
        }
        return files;
    }

    /** The launchers and linked runtimes get the SDK's jars in the form that starts soonest. */
    private static void addModule(Map<String, byte[]> files, Path jar) throws IOException {
        String name = Folders.nameOf(jar);
        files.put(
                "lib/modules/" + name,
                name.startsWith("detent-")
                        ? Zip.of(Lambdas.asClasses(Zip.read(jar), "dev/detent/"))
                        : Files.readAllBytes(jar));
    }

    private static void add(Map<String, byte[]> files, String folder, Path file) throws IOException {
        files.put(folder + Folders.nameOf(file), Files.readAllBytes(file));
    }
}
