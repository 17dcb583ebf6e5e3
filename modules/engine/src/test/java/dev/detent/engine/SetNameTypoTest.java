package dev.detent.engine;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Plugin;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetNameTypoTest {
    private static final Plugin WEATHER = context -> {
        context.ticks().register(TickSpec.in(PRE_PHYSICS).memberOf("wind.end").disabled(), tick -> {});
        context.ticks().register(TickSpec.in(PRE_PHYSICS).afterSet("sails"), tick -> {});
        context.declareSet("storms");
    };

    @ParameterizedTest
    @ValueSource(strings = {"afterSet", "beforeSet", "memberOf"})
    void aMisspeltSetIsReportedAtItsPlaceWithTheNearestName(String key) {
        assertThat(warningsOf("'actors': [ " + actor("a", "'" + key + "':\n  ['wind.edn']") + " ]"))
                .singleElement()
                .asString()
                .startsWith("s.json:2:4: ")
                .contains("\"wind.edn\"")
                .endsWith("did you mean \"wind.end\"?");
    }

    @Test
    void eachPlaceIsReportedOnceInUnusedTemplatesAndUnloadedLevelsToo() {
        List<String> warnings = warningsOf("""
                'templates': { 'used': %s,
                  'unused': %s },
                'actors': [ { 'name': 'a', 'template': 'used', 'repeat': { 'count': [3, 1, 1] } },
                  { 'name': 'b', 'template': 'used' } ],
                'levels': { 'later': { 'loaded': false, 'actors': [ %s ] } }""".formatted(
                        actor("t", "'afterSet': 'lenss'"),
                        actor("u", "'afterSet': 'lenss'"),
                        actor("c", "'beforeSet': 'nothing like it'")));

        assertThat(warnings).map(warning -> warning.split(":", -1)[1]).containsExactly("1", "2", "5");
        assertThat(warnings.get(0)).endsWith("did you mean \"lens\"?");
    }

    @Test
    void oneTypoGivesOneWarning() {
        String members = actor("a", "'memberOf': 'movers'") + ", ";

        assertThat(warningsOf("'actors': [ " + members + actor("b", "'afterSet': 'movres'") + " ]"))
                .singleElement()
                .asString()
                .endsWith("did you mean \"movers\"?");
        assertThat(warningsOf("'actors': [ " + actor("a", "'memberOf': 'sials'") + " ]"))
                .singleElement()
                .asString()
                .endsWith("did you mean \"sails\"?");
    }

    @Test
    void aNameThatIsWarnedOfIsNotOffered() {
        String tick = "'afterSet': ['nothing', 'sialss'], 'memberOf': 'sials'";

        List<String> warnings = warningsOf("'actors': [ " + actor("a", tick) + " ]");

        assertThat(warnings).hasSize(3);
        assertThat(warnings.get(0)).contains("sails").doesNotContain("sials");
        assertThat(warnings.get(1)).doesNotContain("\"sials\"");
        assertThat(warnings.get(2)).contains("\"sials\"");
    }

    @Test
    void aSetThatIsOnlyEmptyForNowOrThatNothingWaitsForIsNoTypo() {
        assertThat(warningsOf("""
                        'templates': { 'shot': %s },
                        'actors': [ %s ]""".formatted(
                                actor("t", "'memberOf': ['shots', 'wave1', 'wave2', 'wave10', 'shots.fast', 'signs']"),
                                actor("a", "'afterSet': ['shots', 'wave1', 'wind.end', 'lens', 'storms']"))))
                .isEmpty();
    }

    private static String actor(String name, String tick) {
        return "{ 'name': '" + name + "', 'components': [ { 'type': 'probe', 'tick': { " + tick + " } } ] }";
    }

    private static List<String> warningsOf(String keys) {
        List<String> warnings = new ArrayList<>();
        Engine.builder()
                .workers(0)
                .sceneText(("{ 'format': 1, " + keys + " }").replace('\'', '"'), Path.of("s.json"))
                .plugin("weather", WEATHER)
                .provider(ComponentType.class, new LensType())
                .onWarning(warnings::add)
                .build()
                .close();
        return warnings;
    }

    /** No scene here has a component of this type. */
    private static final class LensType extends SimpleComponentType {
        LensType() {
            super("lens", ValueComponent.class);
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(PRE_PHYSICS).memberOf("lens");
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return context -> new ValueComponent(context, definition.data());
        }
    }
}
