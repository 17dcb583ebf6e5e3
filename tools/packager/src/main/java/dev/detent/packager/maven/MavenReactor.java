package dev.detent.packager.maven;

import static java.util.Objects.requireNonNull;

import dev.detent.distribution.TargetPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;

/** Reads the build's own POMs: which modules it ships, and what they depend on. */
public final class MavenReactor {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

    private final Model parent;
    private final List<ShippedModule> shipped = new ArrayList<>();

    /** A module or plugin that users get. */
    public record ShippedModule(Path folder, Model pom, Path jar) {}

    /** Reads the POMs of a checkout. */
    public MavenReactor(Path checkout) throws IOException {
        parent = PomFiles.read(checkout.resolve("pom.xml"));
        for (String module : parent.getModules()) {
            // A module that lies deeper holds only tests.
            if (module.matches("(modules|plugins)/[^/]+")) {
                Path folder = checkout.resolve(module);
                Model pom = PomFiles.read(folder.resolve("pom.xml"));
                String jar = "target/" + pom.getArtifactId() + "-" + version() + ".jar";
                shipped.add(new ShippedModule(folder, pom, folder.resolve(jar)));
            }
        }
    }

    /** The version that is being built. */
    public String version() {
        return parent.getVersion();
    }

    /** The modules and plugins that users get. */
    public List<ShippedModule> shipped() {
        return shipped;
    }

    /** The file names of all native jars for a platform. */
    public List<String> nativeJars(TargetPlatform platform) {
        return natives(platform).stream()
                .map(jar -> String.join("-", jar.getArtifactId(), jar.getVersion(), jar.getClassifier()) + ".jar")
                .toList();
    }

    Model parent() {
        return parent;
    }

    List<Dependency> natives(TargetPlatform platform) {
        Map<String, Dependency> all = new TreeMap<>();
        shipped.forEach(each -> natives(each.pom(), platform).forEach(jar -> all.put(jar.getManagementKey(), jar)));
        return List.copyOf(all.values());
    }

    List<Dependency> natives(Model pom, TargetPlatform platform) {
        List<Dependency> declared = new ArrayList<>(pom.getDependencies());
        for (Profile profile : pom.getProfiles()) {
            if (profile.getActivation() != null
                    && profile.getActivation().getOs() != null
                    && osFamily(platform).equals(profile.getActivation().getOs().getFamily())) {
                declared.addAll(profile.getDependencies());
            }
        }
        List<Dependency> natives = declared.stream()
                .filter(jar -> reachesUsers(jar) && isNative(jar) && hasBuildFor(platform, jar))
                .map(this::resolved)
                .toList();
        natives.forEach(
                jar -> jar.setClassifier("natives-" + platform.toString().replace("-x64", "")));
        return natives;
    }

    /** The dependencies that users of a module need on every platform. */
    List<Dependency> libraries(Model pom) {
        return pom.getDependencies().stream()
                .filter(library -> reachesUsers(library) && !isNative(library))
                .map(this::resolved)
                .toList();
    }

    /** The BOMs that give the versions which {@link #resolved} leaves open. */
    List<Dependency> importedBoms() {
        return parent.getDependencyManagement().getDependencies().stream()
                .filter(managed -> "import".equals(managed.getScope()))
                .map(this::resolved)
                .toList();
    }

    /** A copy of a dependency with its version and exclusions filled in from the parent POM. */
    Dependency resolved(Dependency declared) {
        Dependency copy = declared.clone();
        for (Dependency managed : parent.getDependencyManagement().getDependencies()) {
            if (copy.getVersion() == null && managed.getManagementKey().equals(copy.getManagementKey())) {
                copy.setVersion(managed.getVersion());
                managed.getExclusions().forEach(copy::addExclusion);
            }
        }
        if (copy.getVersion() != null) {
            copy.setVersion(PROPERTY.matcher(copy.getVersion())
                    .replaceAll(name -> Matcher.quoteReplacement(property(name.group(1)))));
        }
        return copy;
    }

    /** Maven's name for a platform's kind of operating system. */
    static String osFamily(TargetPlatform platform) {
        return platform.isWindows() ? "windows" : platform.isMac() ? "mac" : "unix";
    }

    private static boolean hasBuildFor(TargetPlatform platform, Dependency library) {
        return platform != TargetPlatform.LINUX_ARM64
                || !library.getArtifactId().equals("physx-jni");
    }

    private String property(String name) {
        return name.equals("project.version")
                ? version()
                : requireNonNull(parent.getProperties().getProperty(name), "The root POM must define " + name);
    }

    private static boolean reachesUsers(Dependency dependency) {
        return !dependency.isOptional()
                && Set.of("compile", "runtime").contains(Objects.toString(dependency.getScope(), "compile"));
    }

    private static boolean isNative(Dependency dependency) {
        return Objects.toString(dependency.getClassifier()).endsWith(".natives}");
    }
}
