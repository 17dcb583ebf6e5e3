package dev.detent.cli.sdk;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The step of the build that makes the {@link SdkFiles}, from the checkout and the SDK's jars on its class path. */
public final class Assembler {
    private static final Pattern OWN_POM = Pattern.compile("META-INF/maven/dev\\.detent/([^/]+)/pom\\.xml");
    private static final Pattern OF_CHECK = Pattern.compile("(detent-architecture|archunit|slf4j-api|slf4j-nop)-\\d.*");
    private static final List<String> WRAPPER = List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties");

    private Assembler() {}

    /** The arguments are the checkout, the version and the folder to fill. */
    public static void main(String[] args) throws IOException {
        Path checkout = Path.of(args[0]);
        Repository repository = new Repository(args[1], Files.readString(checkout.resolve("pom.xml")));
        Map<String, byte[]> ofCheck = new TreeMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                Path jar = Path.of(entry);
                addIfOurs(jar, repository);
                String name = String.valueOf(jar.getFileName());
                if (OF_CHECK.matcher(name).matches()) {
                    ofCheck.put(name, Files.readAllBytes(jar));
                }
            }
        }
        Map<String, byte[]> templates = Trees.read(checkout.resolve("tools/templates"));
        for (String file : WRAPPER) {
            templates.put("common/" + file, Files.readAllBytes(checkout.resolve(file)));
        }
        Map<String, byte[]> natives = new TreeMap<>();
        SdkFiles sdk = new SdkFiles(Path.of(args[2]));
        Trees.delete(sdk.root());
        Trees.write(sdk.repository(), repository.files());
        Trees.write(sdk.templates(), templates);
        Trees.write(sdk.librariesOfCheck(), ofCheck);
        Trees.read(sdk.root().resolveSibling("natives")).forEach((name, bytes) -> {
            String classifier = name.replaceFirst(".*-natives-(.*)\\.jar", "$1");
            natives.put(classifier + (classifier.endsWith("arm64") ? "/" : "-x64/") + name, bytes);
        });
        Trees.write(sdk.root().resolve("lib/natives"), natives);
    }

    private static void addIfOurs(Path jar, Repository repository) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Matcher pom = OWN_POM.matcher(entry.getName());
                if (pom.matches()) {
                    String text = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                    repository.add(pom.group(1), text, Files.readAllBytes(jar));
                }
            }
        }
    }
}
