package dev.detent.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledLibraryTest {
    @Test
    void aLibraryExistsOnlyIfItHasABuildForThisPlatform(@TempDir Path folder) throws IOException {
        Path natives = folder.resolve("META-INF/detent/natives");
        Files.createFile(Files.createDirectories(natives.resolve(BundledLibrary.platform()))
                .resolve(System.mapLibraryName("wind")));
        Files.createFile(Files.createDirectories(natives.resolve("other-x64")).resolve(System.mapLibraryName("rain")));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Class<?> owner = Proxy.newProxyInstance(loader, new Class<?>[0], (proxy, method, arguments) -> null)
                    .getClass();

            assertThat(BundledLibrary.exists(owner, "wind")).isTrue();
            assertThat(BundledLibrary.exists(owner, "rain")).isFalse();
        }
    }
}
