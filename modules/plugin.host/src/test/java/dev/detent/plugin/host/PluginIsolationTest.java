package dev.detent.plugin.host;

import static dev.detent.fixture.PluginJar.plugin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.fixture.PluginJar;
import dev.detent.plugin.BundledLibrary;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What outside plugins' class loaders give them: libraries, native libraries and resources. */
@Tag("jdk")
class PluginIsolationTest {
    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();

    private static List<Provider<Plugin>> entryPoints(PluginCatalog catalog) {
        return catalog.providers(Plugin.class, (id, failure) -> {
            throw failure;
        });
    }

    /** These plugins call nothing of their context but {@code warn}. */
    private void installAll() {
        try (PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of())) {
            for (PluginInfo plugin : catalog.plugins()) {
                plugin.problem().ifPresent(problem -> {
                    throw new InputException(problem);
                });
            }
            for (Provider<Plugin> plugin : entryPoints(catalog)) {
                plugin.get().install((PluginContext) Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {PluginContext.class},
                        (proxy, warn, message) -> log.add(plugin.pluginId() + ": " + message[0])));
            }
        }
    }

    @Test
    void eachPluginGetsItsOwnVersionOfALibrary() throws IOException {
        PluginJar.writeWeather(folder.resolve("north pole"), "north", 1);
        PluginJar.writeWeather(folder.resolve("süd"), "south", 2);

        installAll();

        assertThat(log)
                .map(line -> line.replaceFirst(" in .*", ""))
                .containsExactly("north: noise-1 and plain-1", "south: noise-2 and plain-2");
    }

    @Test
    void aMissingNativeLibraryIsNamedWithItsPlace() throws IOException {
        plugin("wind").writeTo(folder.resolve("wind.jar"));

        assertThatThrownBy(this::installAll)
                .hasMessageContainingAll("wind.jar", "META-INF/detent/natives/" + BundledLibrary.platform());
    }

    @Test
    void aResidentPluginCannotChangeWithinOneJvm() throws IOException {
        PluginJar.writeWeather(folder, "lodger\nresident=true", 1);
        installAll();
        installAll();

        PluginJar.library("noise").replacing("noise-1", "noise-2").writeTo(folder.resolve("lib/noise.jar"));

        assertThatThrownBy(this::installAll).hasMessageContainingAll("weather.jar", "restart the JVM");
    }

    @Test
    void aPluginReadsItsResourcesAndManifestUntilItIsUnloadedAndIsThenCollected() throws Exception {
        String name = "acme/ledger/50% + ü#1.txt";
        plugin("ledger")
                .with(name, "text")
                .with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nImplementation-Version: 7\n")
                .writeTo(folder.resolve("my ledger.jar"));
        PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of());
        Class<?> ledger = entryPoints(catalog).get(0).get().getClass();
        WeakReference<ClassLoader> loader = new WeakReference<>(ledger.getClassLoader());

        assertThat(ledger.getResourceAsStream("/" + name)).hasContent("text");
        assertThat(ledger.getResource("/" + name).toURI().getPath()).endsWith(name);
        assertThat(ledger.getPackage().getImplementationVersion()).isEqualTo("7");
        catalog.close();
        assertThat(ledger.getResource("/" + name)).isNull();

        catalog = null;
        ledger = null;
        PluginJar.assertCollected(loader);
    }
}
