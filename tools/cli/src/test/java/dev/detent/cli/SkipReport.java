package dev.detent.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Ends the build by saying which tests could not run on this machine, and why. */
public final class SkipReport {
    private SkipReport() {}

    /** The argument is the checkout. With {@code DETENT_FAIL_ON_SKIP=true}, any skip fails the build. */
    public static void main(String[] arguments) throws Exception {
        Map<String, Set<String>> skipped = classesByReason(Path.of(arguments[0]));
        if (skipped.isEmpty()) {
            System.out.println("No test was skipped.");
            return;
        }
        System.out.println("Some tests could not run on this machine:");
        skipped.forEach((reason, classes) -> System.out.println("  " + String.join(", ", classes) + ": " + reason));
        if (Boolean.parseBoolean(System.getenv("DETENT_FAIL_ON_SKIP"))) {
            System.exit(1);
        }
    }

    static Map<String, Set<String>> classesByReason(Path root) throws Exception {
        List<Path> reports;
        try (Stream<Path> files = Files.walk(root, 6)) {
            reports = files.filter(file -> file.getFileName().toString().matches("TEST-.*\\.xml"))
                    .toList();
        }
        Map<String, Set<String>> skipped = new TreeMap<>();
        for (Path report : reports) {
            NodeList skips = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(report.toFile())
                    .getElementsByTagName("skipped");
            for (int i = 0; i < skips.getLength(); i++) {
                Element skip = (Element) skips.item(i);
                String test = ((Element) skip.getParentNode()).getAttribute("classname");
                skipped.computeIfAbsent(reason(skip), reason -> new TreeSet<>())
                        .add(test.substring(test.lastIndexOf('.') + 1));
            }
        }
        return skipped;
    }

    private static String reason(Element skip) {
        String text = skip.hasAttribute("message") ? skip.getAttribute("message") : skip.getTextContent();
        // Surefire puts a message of several lines below the name of the exception.
        String message = text.strip().replaceFirst("^([\\w.]+Exception:\\s*)?(Assumption failed: )?", "");
        return message.lines().findFirst().orElse("no reason given");
    }
}
