package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.detent.architecture.rules.ModuleTable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the SDK itself to the rules. */
class SdkTest {
    private final Map<String, Path> modules = BuiltModules.modules();

    @Test
    void everyModuleOfTheCheckoutIsChecked() throws IOException {
        assertThat(modules.keySet())
                .as("the test dependencies of modules/architecture")
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                names("modules", "dev.detent.").stream(),
                                names("plugins", "dev.detent.plugin.").stream())
                        .toList());
    }

    @Test
    void theClassesKeepEveryRule() throws IOException {
        List<Location> locations = new ArrayList<>();
        for (Path module : modules.values()) {
            locations.add(Location.of(
                    Files.isDirectory(module) ? module.toUri() : URI.create("jar:" + module.toUri() + "!/")));
        }
        // The jars of ode and jolt hold copies of their libraries.
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(location -> !location.contains("/org/ode4j/") && !location.contains("/joltjni/"))
                .importLocations(locations);

        assertThat(classes.contain("dev.detent.world.Actor")).isTrue();
        assertThat(SdkRules.exemptions())
                .as("the exempt packages and classes, which must exist")
                .allMatch(name -> classes.contain(name) || classes.containPackage(name));
        SdkRules.all().check(classes);
    }

    @Test
    void theStockGameplayPassesTheStrictCheckThatAStrangersGets() {
        PluginCheck.standard()
                .strict()
                .check(modules.get("dev.detent.plugin.gameplay"))
                .assertPassed();
    }

    @Test
    void theDescriptorsKeepEveryRule() {
        assertThat(modules.values()).flatMap(ModuleDescriptorRules::violations).isEmpty();
    }

    @Test
    void exactlyThePluginsWithNativesSaySoSinceTheTestKitGoesByThat() throws IOException {
        for (String module : names("plugins", "dev.detent.plugin.")) {
            ModuleTable.Row row = ModuleTable.ofModule(module).orElseThrow();
            Path descriptor =
                    BuiltModules.ROOT.resolve(row.folder() + "/src/main/resources/META-INF/detent/plugin.properties");
            assertThat(Files.readAllLines(descriptor).contains("resident=true"))
                    .as("resident=true in %s", descriptor)
                    .isEqualTo(Stream.of("LWJGL", "PHYSX", "JOLT").anyMatch(row.uses()::contains));
        }
    }

    @Test
    void theManualHasEachModulesRowAsItIsEnforced() throws IOException {
        List<String> manual = Files.readAllLines(BuiltModules.ROOT.resolve("sdk-docs/architecture.md"));

        for (String module : modules.keySet()) {
            ModuleTable.Row row = ModuleTable.ofModule(module).orElseThrow();
            assertThat(manual)
                    .filteredOn(line -> line.startsWith("| `" + row.folder() + "` |"))
                    .as("the row of %s", row.folder())
                    .map(line -> line.split("\\|", -1)[3].strip())
                    .singleElement(STRING)
                    .isEqualToIgnoringCase(String.join(", ", row.uses()));
        }
    }

    private static List<String> names(String folder, String prefix) throws IOException {
        try (Stream<Path> folders = Files.list(BuiltModules.ROOT.resolve(folder))) {
            return folders.filter(module -> Files.isDirectory(module.resolve("src/main/java")))
                    .map(module -> prefix + module.getFileName())
                    .toList();
        }
    }
}
