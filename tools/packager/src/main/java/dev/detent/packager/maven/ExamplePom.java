package dev.detent.packager.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;

/** Turns the POM of an example that this build compiles into one that builds inside the unpacked archive. */
public final class ExamplePom {
    private ExamplePom() {}

    /** The POM of {@code detent new}, with the example's name and dependencies, and the archive's repository. */
    public static byte[] standalone(MavenReactor reactor, Path example, Path template, String version)
            throws IOException {
        Model own = PomFiles.read(example);
        Model pom = PomFiles.read(template);
        pom.setGroupId(own.getGroupId());
        pom.setArtifactId(own.getArtifactId());
        pom.setVersion(reactor.version());
        pom.setDescription(own.getDescription());
        pom.getProperties().setProperty("detent.version", version);
        pom.getRepositories().get(0).setUrl("file://${project.basedir}/../../repository");
        pom.setDependencies(Stream.concat(own.getDependencies().stream(), reactor.parent().getDependencies().stream())
                .map(reactor::resolved)
                .toList());
        for (Dependency dependency : pom.getDependencies()) {
            if (dependency.getGroupId().equals(reactor.parent().getGroupId())) {
                dependency.setVersion("${detent.version}");
            }
        }
        PomFiles.manage(pom, reactor.importedBoms());
        return PomFiles.bytes(pom);
    }
}
