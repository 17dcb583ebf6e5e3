package dev.detent.packager.maven;

import dev.detent.distribution.TargetPlatform;
import java.util.List;
import org.apache.maven.model.Activation;
import org.apache.maven.model.ActivationOS;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;

/**
 * Writes the POMs that users get. Each stands alone, with no parent, properties, plugins or test libraries. Natives are
 * in profiles, which Maven activates by operating system. Gradle ignores profiles, so each platform also gets a POM
 * that lists all of its natives.
 */
record UserPoms(MavenReactor reactor, String version) {
    Model of(Model module) {
        Model pom = start(module.getArtifactId(), "jar", module.getDescription());
        pom.setDependencies(reactor.libraries(module));
        for (Dependency library : pom.getDependencies()) {
            if (library.getGroupId().equals(pom.getGroupId())) {
                library.setVersion(version);
            } else if (library.getVersion() == null) {
                PomFiles.manage(pom, reactor.importedBoms());
            }
        }
        for (TargetPlatform platform : TargetPlatform.values()) {
            Profile profile = new Profile();
            profile.setId(platform.toString());
            profile.setActivation(activationOn(platform));
            profile.setDependencies(reactor.natives(module, platform));
            if (!profile.getDependencies().isEmpty()) {
                pom.addProfile(profile);
            }
        }
        return pom;
    }

    Model natives(TargetPlatform platform) {
        String description = "The native libraries of all stock plugins, for " + platform + ".";
        Model pom = start("detent-natives-" + platform, "pom", description);
        pom.setDependencies(reactor.natives(platform));
        return pom;
    }

    Model bom(List<Model> members) {
        Model bom = start("detent-bom", "pom", "The versions of all Detent's artifacts.");
        PomFiles.manage(bom, members.stream().map(UserPoms::dependencyOn).toList());
        return bom;
    }

    Model start(String artifactId, String packaging, String description) {
        Model pom = new Model();
        pom.setModelVersion(reactor.parent().getModelVersion());
        pom.setModelEncoding("UTF-8");
        pom.setGroupId(reactor.parent().getGroupId());
        pom.setArtifactId(artifactId);
        pom.setVersion(version);
        pom.setPackaging(packaging);
        pom.setName(artifactId);
        pom.setDescription(description);
        pom.setLicenses(reactor.parent().getLicenses());
        return pom;
    }

    private static Activation activationOn(TargetPlatform platform) {
        ActivationOS system = new ActivationOS();
        system.setFamily(MavenReactor.osFamily(platform));
        if (system.getFamily().equals("unix")) {
            system.setName("linux");
        }
        if (!platform.isWindows()) {
            system.setArch(platform.toString().endsWith("arm64") ? "aarch64" : "!aarch64");
        }
        Activation activation = new Activation();
        activation.setOs(system);
        return activation;
    }

    private static Dependency dependencyOn(Model pom) {
        Dependency dependency = new Dependency();
        dependency.setGroupId(pom.getGroupId());
        dependency.setArtifactId(pom.getArtifactId());
        dependency.setVersion(pom.getVersion());
        dependency.setType(pom.getPackaging());
        return dependency;
    }
}
