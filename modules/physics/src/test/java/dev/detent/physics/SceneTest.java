package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    @Test
    void aBodyIsDynamicWithMassOneAndFrictionAHalfByDefault() {
        try (EngineFixture fixture = new EngineFixture(EngineFixture.ball(""))) {
            assertThat(fixture.body("ball").spec())
                    .usingRecursiveComparison()
                    .isEqualTo(BodySpec.of(new Shape.Sphere(1)));
            assertThat(fixture.body("ball").spec())
                    .returns(Motion.DYNAMIC, BodySpec::motion)
                    .returns(1f, BodySpec::mass)
                    .returns(0.5f, BodySpec::friction);
        }
    }

    @Test
    void everyKeyReachesTheBackendAndAnglesAreInDegrees() {
        try (EngineFixture fixture =
                new EngineFixture(EngineFixture.ball("'mass': 2, 'friction': 0.1, 'restitution': 0.3, 'damping': 4,"
                        + "'angularDamping': 5, 'velocity': [1, 2, 3], 'angularVelocity': [0, 180, 0]"))) {
            fixture.run(1);

            assertThat(fixture.backend().specs.get(0))
                    .usingRecursiveComparison()
                    .isEqualTo(BodySpec.of(new Shape.Sphere(1))
                            .withMass(2)
                            .withFriction(0.1f)
                            .withRestitution(0.3f)
                            .withDamping(4)
                            .withAngularDamping(5)
                            .withVelocity(new Vector3f(1, 2, 3))
                            .withAngularVelocity(new Vector3f(0, (float) Math.PI, 0)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'sphere': 1, 'mass': ^-1                                | "mass" must be from 0.000001 to 1000000000
            'sphere': 1, 'mass': ^0                                 | "mass" must be from
            'sphere': ^1e30                                         | "sphere" must be from 0.001 to 10000
            'box': [1, ^0, 1]                                       | "box" must be from 0.001
            'box': ^[1, 1]                                          | a list of 3 numbers
            'capsule': {'radius': 1, 'height': ^1}                  | at least twice the radius
            'sphere': 1, ^'box': [1, 1, 1]                          | has both "sphere" and "box"
            'sphere': 1, 'restitution': ^2                          | from 0 to 1
            'sphere': 1, 'friction': ^-0.1                          | from 0 to 100
            'sphere': 1, 'velocity': [0, ^1e9, 0]                   | from -10000 to 10000
            'sphere': 1, 'angularVelocity': [^1e9, 0, 0]            | from -57295 to 57295
            'hull': ^[[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]   | one plane
            'hull': [[0, 0, 0], ^[1, 0]]                            | a list of 3 numbers
            'cylinder': {'radius': ^0, 'height': 1}                 | from 0.001
            'sphere': 1, 'lock': ['x', ^'rotation']                 | unknown axis "rotation"
            'sphere': 1, 'gravityScale': ^101                       | from -100 to 100
            'heightField': {'size': [1, 1], 'heights': ^[[0, 0]]}   | rows must be from 2 to 1025
            'heightField': {'size': [1, 1], 'heights': [[0, 0], ^[0, 0, 0]]}  | must have 2 heights
            'heightField': {'size': [1, 1], 'heights': [[0, 0], [0, ^1e5]]}   | from -10000 to 10000
            'heightField': ^{'size': [1, 0.001], 'heights': [[0, 0], [0, 0], [0, 0]]} | distance between heights along Z
            'heightField': {'size': [1, 1], 'heights': [[0, 0], [0, 0]]}, 'mass': ^1  | height field, which cannot move
            'hull': ^'absent.glb'                                   | cannot make a shape of "absent.glb"
            'mesh': {'points': [[0,0,0],[1,0,0],[0,1,0]], 'triangles': [[0,1,^3]]} | from 0 to 2
            'compound': ^[]                                         | 1 to 256 parts
            'compound': [{^'mesh': 'a.glb'}]                        | "mesh"
            'compound': [{'sphere': ^0}]                            | from 0.001
            'sphere': 1, 'layer': ^'debris'                         | list it under "layers"
            'sphere': 1, 'mask': ['default', ^'all']                | unknown layer "all"
            'sphere': 1, 'motion': ^'statik'                        | "static"
            'sphere': 1, 'motion': 'static', 'velocity': ^[1, 0, 0] | is not dynamic
            """)
    void aWrongValueIsAnErrorAtThatValue(String keys, String cause) {
        assertRefused("'actors': [{'name': 'a', 'components': [{'type': 'body', " + keys + "}]}]", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'components': [^{'type': 'body'}]                                           | needs a shape
            'components': [^{'type': 'body', 'sphere': 1, 'ccd': true}]                 | has no continuous collision
            'components': [^{'type': 'body', 'sphere': 1, 'trigger': true}]             | "recording" has no triggers
            'components': [^{'type': 'body', 'compound': [{'sphere': 1}]}]              | has no compounds
            'components': [^{'type': 'character'}]                                      | has no sweeps
            'components': [^{'type': 'body', 'sphere': 1, 'lock': ['x']}]               | has no locked axes
            'components': [^{'type': 'body', 'sphere': 1, 'gravityScale': 0}]           | has no gravity scale
            'components': [^{'type': 'body', 'cylinder': {'radius': 1, 'height': 1}}]   | has no cylinders
            'components': [{'type': 'joint', 'kind': 'ball', 'spring': ^{'stiffness': 1}}] | cannot have a spring
            'components': [{'type': 'joint', 'kind': 'slider', 'motor': {^'torque': 1}}] | force
            'components': [^{'type': 'joint', 'kind': 'ball'}]                          | has no joints
            'components': [{'type': 'character', 'maxSlope': ^90}]                      | from 0 to 89
            'scale': [1e5, 1, 1], 'components': [^{'type': 'body', 'sphere': 1}]        | with the actor's scale
            'position': [1e9, 0, 0], 'components': [^{'type': 'body', 'sphere': 1}]     | the position must be
            'components': [{'type':'body','sphere':1}, ^{'type':'body','name':'b','sphere':1}] | has a body already
            """)
    void aBodyThatCannotBeMadeIsAnErrorAtItsEntry(String keys, String cause) {
        assertRefused("'actors': [{'name': 'a', " + keys + "}]", cause);
    }

    @Test
    void aMeshIsRefusedOnABodyThatMoves() {
        String mesh = "'mesh': {'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0]], 'triangles': [[0, 1, 2]]}";

        assertRefused(
                "'actors': [{'name': 'a', 'components': [^{'type': 'body', 'motion': 'dynamic', " + mesh + "}]}]",
                "must be static");
        assertRefused(
                "'actors': [{'name': 'a', 'components': [{'type': 'body', 'mass': ^5, " + mesh + "}]}]", "use a hull");
    }

    @Test
    void aCapabilityIsCheckedAlsoInATemplateThatNothingHasSpawned() {
        assertRefused("'templates': {'t': {'components': [^{'type': 'character'}]}}", "has no sweeps");
    }

    @Test
    void aDynamicBodyBelowAnotherIsRefused() {
        String child = "{'name': 'b', 'parent': 'a', 'components': [^{'type': 'body', 'sphere': 1}]}";

        assertRefused("'actors': [" + EngineFixture.actor("a", "", "") + ", " + child + "]", "its ancestor \"a\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'hz': ^0                   | from 1 to 1000
            'maxSteps': ^1.5           | a whole number
            'layers': ['a', ^'a']      | listed twice
            'mode': ^'fixd'            | "fixed"
            'gravity': [0, ^-1e9, 0]   | from -10000 to 10000
            ^'gravty': [0, 0, 0]       | "gravity"
            'backend': ^'dairy'        | "recording"
            'options': {'recording': ^3}   | an object
            """)
    void aWrongPhysicsKeyIsAnErrorEvenWithoutBodies(String keys, String cause) {
        assertRefused("'physics': {" + keys + "}, 'actors': []", cause);
    }

    @Test
    void aSceneWithoutBodiesStartsNoBackend() {
        try (EngineFixture fixture =
                new EngineFixture("'physics': {'backend': 'recording'}, 'actors': [{'name': 'a'}]")) {
            fixture.engine.runFrames(3, 60);

            assertThat(fixture.physics().backend()).isEmpty();
        }
    }

    @Test
    void theBackendGetsItsSettingsAndIsClosedWithTheEngine() {
        Engine.Builder builder = Engine.builder()
                .setting("physics", "backend", Data.of("recording"))
                .setting("physics", "threads", Data.of(2));
        String physics = "'physics': {'backend': 'other', 'options': {'recording': {'pages': 9}, 'other': {}}}, ";
        EngineFixture fixture =
                new EngineFixture(builder, physics + "'actors': [" + EngineFixture.actor("a", "", "") + "]");
        RecordingBackend backend = fixture.backend();

        fixture.close();

        assertThat(backend.settings.threads()).isEqualTo(2);
        assertThat(backend.settings.options().get("pages").asLong()).isEqualTo(9);
        assertThat(backend.closed).isTrue();
    }

    @Test
    void optionsForABackendThatIsNotInstalledGiveAWarning() {
        List<String> warnings = new ArrayList<>();
        String scene = "{\"format\": 1, \"physics\": {\"options\": {\"dairy\": {}}}}";

        Engine.builder()
                .sceneText(scene, Path.of("s.json"))
                .onWarning(warnings::add)
                .build()
                .close();

        assertThat(warnings).singleElement().asString().contains("s.json:1:39", "\"dairy\"", "recording");
    }

    /** The caret marks where the error must point. */
    private static void assertRefused(String scene, String cause) {
        assertThatThrownBy(() -> new EngineFixture(scene.replace("^", "")).close())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("s.json:2:" + (scene.indexOf('^') + 1) + ": ")
                .hasMessageContaining(cause);
    }
}
