package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists the third-party code of an image with its licences, and copies the licence files that its jars hold. */
final class RuntimeImageLicences {
    private static final Pattern LEGAL_FILE = Pattern.compile(
            "(?i)(META-INF/licenses/\\w[\\w.-]*|(META-INF/)?[\\w.-]*(LICEN[SC]E|NOTICE|COPYING)[\\w.-]*)(?<!\\.class)");
    private static final Pattern IN_POM = Pattern.compile("<license>.*?<name>(.*?)</name>", Pattern.DOTALL);
    private static final Pattern IN_MANIFEST = Pattern.compile("(?m)^Bundle-License: (.*(?:\r?\n .*)*)");

    private RuntimeImageLicences() {}

    static void write(LinkPlan plan, Path image) throws IOException {
        Map<String, String> known = new HashMap<>();
        for (String line : RuntimeImageFiles.readResource("licences.txt").split("\n", 0)) {
            String[] parts = line.split(" ", 2);
            known.merge(parts[0], "  " + parts[1] + "\n", String::concat);
        }
        StringBuilder list = new StringBuilder("Third-party software in this runtime\n\n")
                .append("Detent\n  Apache-2.0\n\n")
                .append("Java " + plan.jdk().version() + "\n  As the folders legal/java.* and legal/jdk.* state\n");
        List<JarOrFolder> jars = new ArrayList<>(plan.modules());
        plan.carried().keySet().forEach(plugin -> jars.addAll(plugin.jars()));
        Set<String> entries = new LinkedHashSet<>();
        for (JarOrFolder jar : jars) {
            String name = plan.modules().contains(jar) ? jar.name() : jar.fileName();
            String files = copyLegalFiles(jar, image, "legal/" + name);
            String terms = known.get(jar.name());
            if (plan.natives().contains(jar)) {
                entries.add(files);
            } else if (terms != null || !jar.name().startsWith("dev.detent.")) {
                String version = jar.module()
                        .flatMap(ModuleDescriptor::rawVersion)
                        .map(" "::concat)
                        .orElse("");
                entries.add("\n" + name + version + "\n" + (terms != null ? terms : "  " + declaredLicences(jar) + "\n")
                        + files);
            }
        }
        entries.forEach(list::append);
        RuntimeImageFiles.writeText(image.resolve("THIRD-PARTY.txt"), list.toString());
    }

    /** Copies a jar's licence files into the image, and returns a line that points to each. */
    private static String copyLegalFiles(JarOrFolder jar, Path image, String folder) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, byte[]> file :
                jar.read(LEGAL_FILE.asMatchPredicate()).entrySet()) {
            String name = folder + "/" + file.getKey().replaceFirst("^META-INF/", "");
            FileTrees.writeFile(image.resolve(name), file.getValue());
            lines.append("  See ").append(name).append('\n');
        }
        return lines.toString();
    }

    /** The licences that a jar's POM or manifest names. */
    private static String declaredLicences(JarOrFolder jar) {
        Set<String> names = new LinkedHashSet<>();
        jar.read(name -> name.matches("META-INF/(MANIFEST\\.MF|maven/.*/pom\\.xml)"))
                .forEach((name, bytes) -> {
                    Matcher licence = (name.endsWith(".xml") ? IN_POM : IN_MANIFEST)
                            .matcher(new String(bytes, StandardCharsets.UTF_8));
                    while (licence.find()) {
                        names.add(licence.group(1)
                                .replaceAll("\r?\n ", "")
                                .replaceAll("\\s+", " ")
                                .strip());
                    }
                });
        return names.isEmpty() ? "Its POM and its manifest name no licence" : String.join("; ", names);
    }
}
