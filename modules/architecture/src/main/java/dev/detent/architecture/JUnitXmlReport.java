package dev.detent.architecture;

import dev.detent.architecture.CheckReport.CheckedJar;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a check's report as JUnit XML. A test's name has no line number, so that its history in CI survives edits. */
final class JUnitXmlReport {
    private final XMLStreamWriter xml;

    private JUnitXmlReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(List<Rule> rules, List<CheckedJar> jars, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            JUnitXmlReport report = new JUnitXmlReport(xml);
            xml.writeStartDocument("UTF-8", "1.0");
            report.open(0, "testsuites");
            xml.writeAttribute("name", "detent check");
            for (CheckedJar jar : jars) {
                report.suite(jar, cases(rules, jar));
            }
            report.close(0);
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private static List<TestCase> cases(List<Rule> rules, CheckedJar jar) {
        List<TestCase> cases = new ArrayList<>();
        for (Rule rule : rules) {
            Map<String, List<Finding>> byClass = jar.findings().stream()
                    .filter(finding -> finding.rule() == rule)
                    .collect(Collectors.groupingBy(Finding::className, TreeMap::new, Collectors.toList()));
            byClass.forEach((name, findings) -> cases.add(new TestCase(Finding.printable(name), rule, findings)));
            if (byClass.isEmpty()) {
                cases.add(new TestCase(jar.name(), rule, List.of()));
            }
        }
        return cases;
    }

    private void suite(CheckedJar jar, List<TestCase> cases) throws XMLStreamException {
        open(1, "testsuite");
        xml.writeAttribute("name", jar.name());
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute(
                "failures",
                String.valueOf(cases.stream().filter(TestCase::fails).count()));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("skipped", "0");
        for (TestCase test : cases) {
            open(2, "testcase");
            xml.writeAttribute("classname", test.className());
            xml.writeAttribute("name", test.rule().id());
            if (!test.findings().isEmpty()) {
                findings(test);
            }
            xml.writeEndElement();
        }
        close(1);
    }

    private void findings(TestCase test) throws XMLStreamException {
        Finding first = test.findings().get(0);
        xml.writeAttribute("file", Finding.printable(first.file()));
        xml.writeAttribute("line", String.valueOf(first.line()));
        xml.writeStartElement(test.fails() ? "failure" : "system-out");
        if (test.fails()) {
            xml.writeAttribute("type", test.rule().id());
            xml.writeAttribute("message", Finding.printable(first.message()));
        }
        xml.writeCharacters(test.findings().stream().map(Finding::toString).collect(Collectors.joining("\n")));
        xml.writeEndElement();
    }

    private void open(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private record TestCase(String className, Rule rule, List<Finding> findings) {
        boolean fails() {
            return findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
        }
    }
}
