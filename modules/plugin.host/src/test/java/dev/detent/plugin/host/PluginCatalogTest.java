package dev.detent.plugin.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PluginCatalogTest {
    @TempDir
    Path folder;

    private void jar(String name, String descriptor) throws IOException {
        jar(name, "META-INF/detent/plugin.properties", descriptor);
    }

    private void jar(String name, String entry, String text) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            jar.putNextEntry(new ZipEntry(entry));
            jar.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private List<String> usableIds() {
        try (PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of())) {
            String problems = catalog.plugins().stream()
                    .flatMap(plugin -> plugin.problem().stream())
                    .collect(Collectors.joining("\n"));
            if (!problems.isEmpty()) {
                throw new InputException(problems);
            }
            return catalog.plugins().stream().map(PluginInfo::id).toList();
        }
    }

    @Test
    void pluginsFollowTheirDependenciesAndThenTheirIds() throws IOException {
        jar("1.jar", "id=c");
        jar("2.jar", "\uFEFFid=a \r\nrequires=c\r\noptional=absent\r\n");
        jar("3.jar", "id=b");
        assertThat(usableIds()).containsExactly("b", "c", "a");
    }

    @Test
    void readmesAndSourcesJarsArePassedOver() throws IOException {
        jar("a.jar", "id=a");
        jar("a-sources.jar", "id=a");
        Files.writeString(folder.resolve("README.md"), "Plugins go here.");
        assertThat(usableIds()).containsExactly("a");
    }

    @Test
    void aJarWithoutADescriptorIsNamedAfterItsPackage() throws IOException {
        jar("a.jar", "META-INF/services/dev.detent.plugin.Plugin", "# doors\ncom.acme.Doors");
        assertThat(usableIds()).containsExactly("com.acme");
    }

    @Test
    void twoJarsWithOneIdAreBothNamedAndTheirDependentsAreToldWhy() throws IOException {
        jar("one.jar", "id=a");
        jar("two.jar", "id=a");
        jar("b.jar", "id=b\nrequires=a");
        assertThatThrownBy(this::usableIds)
                .hasMessageContainingAll("one.jar and ", "two.jar", "requires plugin \"a\", which is unavailable");
    }

    @Test
    void classesThatDeclareNothingAreNoPluginButAnEmptyFolderIsFine() throws IOException {
        assertThat(usableIds()).isEmpty();

        Files.createFile(Files.createDirectory(folder.resolve("acme")).resolve("Doors.class"));

        assertThatThrownBy(this::usableIds).hasMessageContaining("this is no plugin");
    }

    @Test
    void cyclesMissingDependenciesAndCorruptJarsAreAllReported() throws IOException {
        jar("a.jar", "id=a\nrequires=b");
        jar("b.jar", "id=b\nrequires=a");
        jar("c.jar", "id=c\nrequires=z");
        Files.writeString(folder.resolve("d.jar"), "half a download");
        assertThatThrownBy(this::usableIds)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a -> b -> a", "\"z\", which is missing", "d.jar: this is no jar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.2            | [1.2,2)     | true
            1.10.0         | [1.2,2)     | true
            1.2.0-SNAPSHOT | [1.2, 2)    | true
            2.0.0-SNAPSHOT | [1.2,2)     | false
            2              | (1.2,2.0]   | true
            1.2            | (1.2,)      | false
            0.9            | (,1)        | true
            1.2.0          | [1.2]       | true
            1.2.1          | [1.2]       | false
            1.2.0.1        | [1.2.00]    | false
            1.20           | [1.2]       | false
            0.0            | [0]         | true
            1.202401011200 | (1.9,2)     | true
            unknown        | [0,)        | false
            """)
    void aDependencyMustBeInItsRangeAlsoWhenItIsOptional(String version, String range, boolean fits)
            throws IOException {
        jar("a.jar", "id=a\nversion=" + version);
        for (String key : List.of("requires", "optional")) {
            jar("b.jar", "id=b\n" + key + "=a " + range);

            if (fits) {
                assertThat(usableIds()).containsExactly("a", "b");
            } else {
                assertThatThrownBy(this::usableIds).hasMessageContainingAll("b.jar", "a.jar", "has version " + version);
            }
        }
    }

    @Test
    void aPluginForAnotherSdkIsToldWhichThisIs() throws IOException {
        jar("a.jar", "id=a\nsdk=[0.1,)");
        assertThat(usableIds()).containsExactly("a");

        jar("a.jar", "id=a\nsdk=[90,91)");
        assertThatThrownBy(this::usableIds)
                .hasMessageMatching(".*a.jar\\) is for Detent \\[90,91\\), but this is Detent \\d.*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sdk=0.1             | is no version range
            requires=b >=1.2    | is no version range
            requires=b 1.2      | is no version range
            requires=b [1.2,2   | is no version range
            requires=b [2,1]    | no version lies in
            requires=b (1)      | no version lies in
            require=b           | did you mean "requires"
            version=${project.version} | was never filled in
            version=@version@   | was never filled in
            resident=yes        | true or false
            id=b                | is given twice
            """)
    void aFaultInADescriptorHasItsLine(String line, String cause) throws IOException {
        jar("a.jar", "# the doors\nid=a\n" + line);

        assertThatThrownBy(this::usableIds).hasMessageContainingAll("a.jar", "plugin.properties:3:", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"requires=c [1,2),b", "requires = b c[1,2)", "requires: b, \\\r\n  c [1, 2)"})
    void dependenciesAreSeparatedByCommasOrSpaces(String line) throws IOException {
        jar("a.jar", "id=a\n" + line);
        jar("b.jar", "id=b");
        jar("c.jar", "id=c\nversion=1");

        assertThat(usableIds()).containsExactly("b", "c", "a");
    }

    @Test
    void aFolderGivesItsPluginTheOtherJarsButNoCopyOfAnotherPlugin() throws IOException {
        Files.createDirectories(folder.resolve("a/lib"));
        jar("a/a.jar", "id=a\nrequires=b");
        jar("a/beside.jar", "x.txt", "");
        jar("a/lib/below.jar", "y.txt", "");
        jar("a/lib/b.jar", "id=b");
        jar("b.jar", "id=b");

        try (PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of())) {
            assertThat(catalog.plugins())
                    .map(PluginInfo::libraries)
                    .containsExactly(
                            List.of(),
                            List.of(
                                    folder.resolve("a/beside.jar").toString(),
                                    folder.resolve("a/lib/below.jar").toString()));
        }
    }

    @Test
    void aDamagedLibraryFailsItsPlugin() throws IOException {
        jar("a.jar", "id=a");
        Files.writeString(Files.createDirectory(folder.resolve("lib")).resolve("noise.jar"), "half a download");

        assertThatThrownBy(this::usableIds).hasMessageContainingAll("plugin \"a\"", "noise.jar: this is no jar");
    }

    @Test
    void theClassesBesideTheJarOfABuildAreNoSecondPlugin() throws IOException {
        jar("a.jar", "id=a");
        for (String name : List.of("classes", "b")) {
            Path descriptors = Files.createDirectories(folder.resolve(name + "/META-INF/detent"));
            Files.writeString(descriptors.resolve("plugin.properties"), name.equals("b") ? "id=b" : "id=a");
        }

        assertThat(usableIds()).containsExactly("a", "b");
    }
}
