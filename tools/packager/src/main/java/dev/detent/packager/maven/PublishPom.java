package dev.detent.packager.maven;

import java.util.List;
import java.util.Set;
import org.apache.maven.model.Build;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Writes {@code publish.xml}, a POM whose {@code mvn deploy} uploads the SDK's repository byte for byte. */
final class PublishPom {
    private final Model pom;
    private final Plugin deploy = plugin("maven-deploy-plugin");

    PublishPom(UserPoms poms) {
        pom = poms.start("detent-publish", "pom", "mvn -f publish.xml deploy -DrepositoryId=ID -Durl=URL");
        pom.setBuild(new Build());
        Plugin install = plugin("maven-install-plugin");
        install.addExecution(execution("default-install", "none"));
        deploy.addExecution(execution("default-deploy", "none"));
        pom.getBuild().setPlugins(List.of(install, deploy));
    }

    /** Adds an artifact. The stem is its files' path up to the version, and an ending is, say, {@code -sources.jar}. */
    void add(String artifactId, String stem, Set<String> endings) {
        Xpp3Dom settings = new Xpp3Dom("configuration");
        set(settings, "pomFile", stem + ".pom");
        set(settings, "file", stem + (endings.contains(".jar") ? ".jar" : ".pom"));
        for (String classifier : List.of("sources", "javadoc")) {
            if (endings.contains("-" + classifier + ".jar")) {
                set(settings, classifier, stem + "-" + classifier + ".jar");
            }
        }
        PluginExecution upload = execution(artifactId, "deploy");
        upload.addGoal("deploy-file");
        upload.setConfiguration(settings);
        deploy.addExecution(upload);
    }

    byte[] bytes() {
        return PomFiles.bytes(pom);
    }

    private static Plugin plugin(String artifactId) {
        Plugin plugin = new Plugin();
        plugin.setArtifactId(artifactId);
        plugin.setVersion("3.2.0");
        return plugin;
    }

    private static PluginExecution execution(String id, String phase) {
        PluginExecution execution = new PluginExecution();
        execution.setId(id);
        execution.setPhase(phase);
        return execution;
    }

    private static void set(Xpp3Dom settings, String name, String path) {
        Xpp3Dom setting = new Xpp3Dom(name);
        setting.setValue("${project.basedir}/" + path);
        settings.addChild(setting);
    }
}
