package dev.detent.packager.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavadocSiteTest {
    @TempDir
    Path folder;

    @Test
    void onlyPackagesThatAreExportedToAllAreDocumented() throws IOException {
        assertThat(document("A {@link String} door.").pagesOf("doors").keySet())
                .contains("doors/open/Door.html", "element-list", "index.html")
                .noneMatch(path -> path.contains("Hinge"));
    }

    @Test
    void aBrokenReferenceOrBrokenHtmlFails() {
        assertThatThrownBy(() -> document("A <b>door, not a {@link Gate}."))
                .hasMessageContainingAll("Door.java:1", "reference not found", "element not closed: b");
    }

    private JavadocSite document(String comment) throws IOException {
        Path sources = CompiledRelease.sources(
                folder.resolve("my sources"),
                Map.of(
                        "module-info", "module doors { exports open; exports inner to java.sql; }",
                        "open.Door", "/** " + comment + " */ public class Door {}",
                        "inner.Hinge", "public class Hinge {}"));
        return JavadocSite.of(
                "Doors", Map.of("doors", sources), List.of(folder.resolve("none")), folder.resolve("site"));
    }
}
