package dev.detent.packager.lambdas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.packager.files.Folders;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdasTest {
    @Test
    void rewrittenCodeGivesWhatTheJvmsLambdasGive(@TempDir Path folder) throws Exception {
        Map<String, byte[]> compiled = Folders.read(Path.of(EveryKind.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
        Folders.mirror(folder, Lambdas.asClasses(compiled, "dev/detent/packager/lambdas/EveryKind"));

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Class<?> rewritten = loader.loadClass(EveryKind.class.getName());
            Method capturingNothing = rewritten.getMethod("capturingNothing");

            assertThat(((Supplier<?>) rewritten.getConstructor().newInstance()).get())
                    .isEqualTo(new EveryKind().get());
            assertThat(capturingNothing.invoke(null))
                    .isSameAs(capturingNothing.invoke(null))
                    .matches(lambda -> !lambda.getClass().isHidden(), "is of a class from a file");
        }
    }
}
