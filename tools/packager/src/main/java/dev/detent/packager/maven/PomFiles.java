package dev.detent.packager.maven;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads and writes POMs. */
final class PomFiles {
    private PomFiles() {}

    static Model read(Path file) throws IOException {
        try (InputStream text = Files.newInputStream(file)) {
            return new MavenXpp3Reader().read(text);
        } catch (XmlPullParserException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    static byte[] bytes(Model pom) {
        StringWriter text = new StringWriter();
        try {
            new MavenXpp3Writer().write(text, pom);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8);
    }

    static void manage(Model pom, List<Dependency> dependencies) {
        pom.setDependencyManagement(new DependencyManagement());
        pom.getDependencyManagement().setDependencies(dependencies);
    }
}
