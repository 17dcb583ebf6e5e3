package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.distribution.TargetPlatform;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.TickFunction;
import dev.detent.world.Binding;
import dev.detent.world.ComponentType;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaIT {
    private static final Data SCENE = ShippedSchema.SCENE.data();
    private static final Data DEFINITIONS = SCENE.get("definitions");

    private static Data parse(String json) {
        return JsonReader.parse(json.replace('\'', '"'), Location.nowhere());
    }

    private static String component(String members) {
        return "'physics': {'backend': 'ode'}, 'actors': [{'name': 'a', 'components': [{" + members + "}]}]";
    }

    /** The names that a reader offers in place of one that is like none of them. */
    private static List<String> choices(String members) {
        String message =
                catchThrowable(() -> StoredSampleFiles.load(members).close()).getMessage();
        assertThat(message).contains("\"???\"", "choice");
        return Pattern.compile("\"([^\"]+)\"")
                .matcher(message.substring(message.indexOf("choice")))
                .results()
                .map(name -> name.group(1))
                .toList();
    }

    @Test
    void everyExampleAndStoredFileIsValid() throws IOException {
        List<Path> files = new ArrayList<>(List.of(
                StoredSampleFiles.SCENE,
                StoredSampleFiles.THREADS,
                StoredSampleFiles.PRESENTATION,
                StoredSampleFiles.VIEWS,
                StoredSampleFiles.PARTS,
                StoredSampleFiles.ANIMATION,
                StoredSampleFiles.ACTIONS,
                StoredSampleFiles.BINDINGS,
                StoredSampleFiles.USER_BINDINGS,
                StoredSampleFiles.MACHINES,
                StoredSampleFiles.JOLT,
                StoredSampleFiles.MANIFEST));
        try (Stream<Path> examples = Files.walk(StoredSampleFiles.ROOT.resolve("examples"))) {
            examples.filter(file -> file.toString().endsWith(".json"))
                    .filter(file ->
                            !StoredSampleFiles.ROOT.relativize(file).toString().contains("target"))
                    .forEach(files::add);
        }

        assertThat(files)
                .contains(StoredSampleFiles.ROOT.resolve("examples/tumble.json"))
                .allSatisfy(file -> {
                    ShippedSchema schema = switch (file.getFileName().toString()) {
                        case "runtime.json" -> ShippedSchema.MANIFEST;
                        case "bindings.json" -> ShippedSchema.BINDINGS;
                        default -> ShippedSchema.SCENE;
                    };
                    assertThat(schema.violations(JsonReader.read(file))).isEmpty();
                });
    }

    @Test
    void outsideTypesKeysAndSettingsAreValid() {
        String members = component("'type': 'door', 'opens': 'up', 'tick': {'group': 'post_physics'}")
                + ", 'weather': 'rain', 'plugins': {'doors': {'speed': 2}}";

        assertThat(ShippedSchema.SCENE.violations(parse(StoredSampleFiles.scene(members))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'body', 'sphere': 1, 'restitusion': 1     | restitusion
            'type': 'body', 'sphere': 1, 'box': [1, 1, 1]     | /components/0
            'type': 'body', 'sphere': 1, 'mass': 0            | mass
            'type': 'body', 'sphere': 1, 'motion': 'flying'   | motion
            'type': 'mesh', 'box': [1, 1]                     | box
            'type': 'mesh', 'sphere': 1, 'color': 'red'       | color
            'type': 'mesh', 'file': 'models\\new.glb'         | file
            'type': 'mesh', 'sphere': 1, 'lights': true       | file
            'type': 'camera', 'tick': {}                      | tick
            'type': 'lifetime'                                | seconds
            'type': 'spin', 'tick': {'rate': 1, 'frames': 2}  | tick
            'type': 'spin', 'tick': {'group': 'LATE'}         | group
            'sphere': 1                                       | type
            """)
    void whatTheReaderRefusesTheSchemaRefuses(String entry, String complaint) {
        assertThatThrownBy(() -> StoredSampleFiles.load(component(entry))).isInstanceOf(InputException.class);
        assertThat(ShippedSchema.SCENE.violations(parse(StoredSampleFiles.scene(component(entry)))))
                .anyMatch(found -> found.contains(complaint));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'format': 1}",
                "{'format': 2, 'name': 'a'}",
                "{'format': 1, 'name': 'a b'}",
                "{'format': 1, 'name': 'a', 'width': []}",
                "{'format': 1, 'name': 'a', 'with': 'ode'}",
                "{'format': 1, 'name': 'a', 'jvmOptions': ['Xmx1g']}"
            })
    void aWrongManifestIsRefusedByBoth(String json) {
        assertThatThrownBy(() -> RuntimeManifest.of(parse(json))).isInstanceOf(InputException.class);
        assertThat(ShippedSchema.MANIFEST.violations(parse(json))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'action': {}",
                "'actions': {'a': {'kind': 'stick'}}",
                "'actions': {'a': {'controls': 'key.A'}}",
                "'actions': {'a': {'controls': ['A']}}",
                "'actions': {'a': {'controls': [{'scale': 1}]}}",
                "'actions': {'a': {'controls': [{'control': 'key.A', 'deadZone': 1}]}}",
                "'players': {'16': {}}",
                "'players': {'0': {'gamepad': 4}}"
            })
    void wrongBindingsAreRefusedByBoth(String members) {
        String bindings = StoredSampleFiles.scene(members);

        assertThatThrownBy(() -> StoredSampleFiles.load("'bindings': " + bindings))
                .isInstanceOf(InputException.class);
        assertThat(ShippedSchema.BINDINGS.violations(parse(bindings))).isNotEmpty();
    }

    @Test
    void theSchemaOffersEveryControl() {
        List<String> offered = ShippedSchema.BINDINGS
                .data()
                .get("definitions")
                .get("control")
                .get("anyOf")
                .items()
                .get(0)
                .get("enum")
                .items()
                .stream()
                .map(Data::asString)
                .toList();

        assertThat(offered)
                .allSatisfy(name -> assertThat(Binding.of(name).control()).isEqualTo(name));
        assertThat(offered)
                .doesNotHaveDuplicates()
                .hasSize(Key.values().length
                        + MouseButton.values().length
                        + GamepadButton.values().length
                        + 3 * (3 + GamepadAxis.values().length));
    }

    @Test
    void theManifestsKeysAreTheReaders() {
        Data keys = ShippedSchema.MANIFEST.data().get("properties");

        assertThat(keys.keys()).containsExactlyInAnyOrderElementsOf(RuntimeManifest.KEYS);
        assertThat(keys.get("platform").get("enum").items()).map(Data::asString).isEqualTo(TargetPlatform.ids());
    }

    @Test
    void theTopLevelKeysAreTheReaders() {
        assertThat(SCENE.get("properties").keys()).containsExactlyInAnyOrderElementsOf(choices("'???': 0"));
    }

    @Test
    void everyStockComponentHasItsReadersKeys() {
        List<ComponentType> types = new ArrayList<>();
        StoredSampleFiles.engine()
                .plugin(
                        "lister",
                        context -> context.providers(ComponentType.class).forEach(type -> types.add(type.get())))
                .build()
                .close();

        assertThat(DEFINITIONS.get("component").get("allOf").items())
                .map(branch -> branch.get("then").get("$ref").asString().replace("#/definitions/", ""))
                .containsExactlyInAnyOrderElementsOf(
                        types.stream().map(ComponentType::name).toList());
        for (ComponentType type : types) {
            Set<String> keys = new HashSet<>(type.keys());
            keys.addAll(List.of("type", "name"));
            if (TickFunction.class.isAssignableFrom(type.componentClass())) {
                keys.add("tick");
            }
            assertThat(DEFINITIONS.get(type.name()).get("properties").keys())
                    .as(type.name())
                    .containsExactlyInAnyOrderElementsOf(keys);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            actor           | 'actors': [{'???': 0}]
            level           | 'levels': {'a': {'???': 0}}
            repeat          | 'actors': [{'name': 'a', 'repeat': {'???': 0}}]
            physics         | 'physics': {'???': 0}
            physicsSettings | 'plugins': {'physics': {'???': 0}}
            renderSettings  | 'plugins': {'render': {'???': 0}}
            assetsSettings  | 'plugins': {'assets': {'???': 0}}
            fog             | 'fog': {'???': 0}
            skyStop         | 'background': [{'???': 0}, {}]
            cylinder        | 'type': 'mesh', 'cylinder': {'???': 0}
            tick            | 'type': 'spin', 'tick': {'???': 0}
            part            | 'type': 'body', 'compound': [{'???': 0}]
            colliderCapsule | 'type': 'body', 'capsule': {'???': 0}
            drawnCapsule    | 'type': 'mesh', 'capsule': {'???': 0}
            motor           | 'type': 'joint', 'kind': 'hinge', 'motor': {'???': 0}
            sliderMotor     | 'type': 'joint', 'kind': 'slider', 'motor': {'???': 0}
            spring          | 'type': 'joint', 'kind': 'slider', 'spring': {'???': 0}
            colliderCylinder | 'type': 'body', 'cylinder': {'???': 0}
            colliderHeightField | 'type': 'body', 'heightField': {'???': 0}
            """)
    void everyOtherObjectHasItsReadersKeys(String definition, String members) {
        assertThat(DEFINITIONS.get(definition).get("properties").keys())
                .containsExactlyInAnyOrderElementsOf(
                        choices(members.startsWith("'type'") ? component(members) : members));
    }

    @Test
    void theStoredFilesUseEveryKey() throws IOException {
        Set<String> used = new HashSet<>();
        try (Stream<Path> files = Files.list(StoredSampleFiles.FOLDER)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> DataTrees.visit(JsonReader.read(file), (key, value) -> {
                        used.add(key);
                        if (Set.of("type", "rate", "gamepad").contains(key) && value.kind() == Data.Kind.STRING) {
                            used.add(value.asString());
                        }
                    }));
        }

        for (ShippedSchema schema : ShippedSchema.values()) {
            DataTrees.visit(schema.data(), (key, value) -> {
                if (key.equals("properties")) {
                    assertThat(used).containsAll(value.keys());
                } else if (key.equals("const") && value.kind() == Data.Kind.STRING) {
                    assertThat(used).contains(value.asString());
                }
            });
        }
    }
}
