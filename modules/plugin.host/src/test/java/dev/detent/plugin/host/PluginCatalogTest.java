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
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
            return catalog.requireAllUsable().stream()
                    .map(plugin -> plugin.id())
                    .toList();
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
}
