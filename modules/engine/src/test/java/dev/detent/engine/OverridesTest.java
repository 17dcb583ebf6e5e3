package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverridesTest {
    private static final String TEMPLATES = """
            'base': {'components': [{'type': 'probe', 'value': {'a': 1, 'b': [1, 2], 'c': 3}}, \
            {'type': 'probe', 'value': 2}, {'type': 'probe', 'name': 'third', 'value': 3}]}, \
            'middle': {'template': 'base', 'overrides': {'probe': null, 'extra': {'type': 'probe', 'value': 4}}}""";

    private final List<String> warnings = new ArrayList<>();

    private Engine start(String actors) {
        String scene = "{'format': 1, 'templates': {" + TEMPLATES + "}, 'actors': [\n" + actors + "]}";
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), Path.of("s.json"))
                .onWarning(warnings::add)
                .workers(0)
                .build();
    }

    private static Data json(String text) {
        return JsonReader.parse(text.replace('\'', '"'), Location.nowhere());
    }

    private static Data valuesOf(Actor actor) {
        Data.ObjectBuilder values = Data.object();
        for (Component component : actor.components()) {
            ValueComponent probe = (ValueComponent) component;
            values.put(probe.context().name(), probe.value());
        }
        return values.build();
    }

    @Test
    void anOverrideChangesOnlyWhatItNamesAndLeavesTheTemplateAlone() {
        try (Engine engine = start("{'name': 'a', 'template': 'base',"
                + " 'overrides': {'probe': {'value': {'b': [9], 'c': null, 'd': 4}}}}, {'template': 'base'}")) {
            assertThat(valuesOf(engine.world().actor("a")))
                    .isEqualTo(json("{'probe': {'a': 1, 'b': [9], 'd': 4}, 'probe#2': 2, 'third': 3}"));
            assertThat(valuesOf(engine.world().actor("base")).get("probe"))
                    .isEqualTo(json("{'a': 1, 'b': [1, 2], 'c': 3}"));
        }
    }

    @Test
    void overridesAddUpThroughTemplatesAndComponentsKeepTheirNames() {
        try (Engine engine = start("{'name': 'a', 'template': 'middle', 'overrides':"
                + " {'probe#2': {'value': 20},"
                + " 'extra': {'type': 'probe', 'tick': {'after': './probe#2'}}, 'third': null}}")) {
            assertThat(valuesOf(engine.world().actor("a"))).isEqualTo(json("{'probe#2': 20, 'extra': 4}"));
        }
    }

    @Test
    void aMisspeltSetInATemplateIsReportedOnce() {
        start("{'name': 'a', 'components': [{'type': 'probe', 'tick': {'afterSet': 'nobody'}}],"
                        + " 'overrides': {'probe': {'value': 1}}}")
                .close();

        assertThat(warnings).singleElement().asString().contains("nobody");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'thrid': {'value': 1}}           | 2:50 | did you mean "third"
            {'gone': null}                    | 2:50 | unknown component "gone"
            {'third': {'valeu': 1}}           | 2:60 | did you mean "value"
            {'third': {'valeu': null}}        | 2:60 | did you mean "value"
            {'third': {'name': 'x'}}          | 2:60 | its own key is the name
            {'third': {'type': 'prob'}}       | 2:68 | unknown component type
            {'third': 5}                      | 2:59 | null to remove
            {'a/b': {'type': 'probe'}}        | 2:50 | has no "/"
            []                                | 2:49 | must be an object
            """)
    void aWrongOverrideIsReportedWhereItIsWritten(String overrides, String place, String complaint) {
        assertThatThrownBy(() -> start("{'name': 'ab', 'template': 'base', 'overrides': " + overrides + "}"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.json:" + place, complaint);
    }

    @Test
    void anOverrideDoesNotPickOneOfTwoComponentsWithItsName() {
        assertThatThrownBy(() -> start("{'name': 'a', 'overrides': {'twin': null},"
                        + " 'components': [{'type': 'probe', 'name': 'twin'}, {'type': 'probe', 'name': 'twin'}]}"))
                .hasMessageContaining("actor \"a\" has two components named \"twin\"");
    }

    @Test
    void codeCanReplaceAndRemoveComponentsByTheNamesThatTheyGet() {
        try (Engine engine = start("{'template': 'base'}")) {
            ActorSpec base = engine.world().template("base");
            ActorSpec changed =
                    base.without("probe").replacing("third", base.components().get(1));

            assertThat(base.componentNames())
                    .isEqualTo(valuesOf(engine.world().actor("base")).keys());
            assertThat(valuesOf(engine.world().spawn(changed))).isEqualTo(json("{'probe#2': 2, 'third': 2}"));
            assertThatThrownBy(() -> base.without("fourth")).hasMessageContainingAll("fourth", "probe#2");
        }
    }
}
