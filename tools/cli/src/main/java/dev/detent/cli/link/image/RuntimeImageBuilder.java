package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.distribution.FileTrees;
import dev.detent.plugin.BundledLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Builds a runtime image from its plan, step by step. */
public final class RuntimeImageBuilder {
    private RuntimeImageBuilder() {}

    /**
     * Builds the image in the staging folder.
     *
     * @param archive whether to make a class data archive, for which this machine must be able to run the image
     * @param progress takes the name of each step
     */
    public static void build(LinkPlan plan, ImageStagingFolder staging, boolean archive, Consumer<String> progress)
            throws IOException {
        progress.accept("linking the modules");
        JlinkRunner.link(plan, staging);
        RuntimeImageLaunchers.write(plan, staging.image());
        if (archive) {
            // This comes before the carried plugins are copied in, so that the trial run does not load them.
            progress.accept("archiving the classes");
            ClassDataArchive.dump(plan, staging);
        }
        progress.accept("copying the content");
        addPluginsAndContent(plan, staging.image());
        addNativesOfCarriedPlugins(plan, staging.image());
        RuntimeImageLicences.write(plan, staging.image());
    }

    /** Puts their native libraries where {@link BundledLibrary} finds them with no temporary folder. */
    private static void addNativesOfCarriedPlugins(LinkPlan plan, Path image) throws IOException {
        for (OutsidePlugin plugin : plan.carried().keySet()) {
            Map<String, byte[]> files = new TreeMap<>();
            // Of two libraries with one name, the plugin's class loader finds the first.
            plugin.jars()
                    .forEach(
                            jar -> OutsidePlugin.nativeLibraries(jar, plan.jdk().platform())
                                    .forEach(files::putIfAbsent));
            FileTrees.write(image.resolve("lib/natives/plugins").resolve(plugin.id()), files);
        }
    }

    static void addPluginsAndContent(LinkPlan plan, Path image) throws IOException {
        for (OutsidePlugin plugin : plan.carried().keySet()) {
            // Without the suffix, the plugin search would take a plugin with the id "lib" for a folder of libraries.
            Path folder = image.resolve("lib/plugins").resolve(plugin.id() + ".plugin");
            RuntimeImageFiles.copyJar(plugin.jar(), folder.resolve("plugin.jar"));
            for (JarOrFolder library : plugin.libraries()) {
                Path beside = folder.resolve(library.fileName());
                Path inside = folder.resolve("lib").resolve(library.fileName());
                RuntimeImageFiles.copyJar(library, Files.exists(inside) ? beside : inside);
            }
        }
        for (Map.Entry<String, Path> file : plan.content().files().entrySet()) {
            RuntimeImageFiles.copyFile(file.getValue(), image.resolve("content").resolve(file.getKey()));
        }
    }
}
