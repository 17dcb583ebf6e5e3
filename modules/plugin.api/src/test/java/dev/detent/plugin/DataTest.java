package dev.detent.plugin;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickClock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataTest {
    private static final Location FILE = Location.of(Path.of("levels", "arena.json"));
    private static final String PLACE = Path.of("levels", "arena.json") + ":";

    private static Data member(String key, Data value) {
        return Data.object()
                .put(key, FILE.at(14, 5), value.at(FILE.at(14, 20)))
                .build()
                .at(FILE.at(13, 1));
    }

    private static void assertRefused(Runnable read, String message) {
        assertThatThrownBy(read::run).isInstanceOf(InputException.class).hasMessage(PLACE + message);
    }

    @Test
    void aWrongValueIsNamedWithItsKeyAndPlace() {
        assertRefused(
                () -> member("mass", Data.of(-1.5)).get("mass").asPositiveFloat(),
                "14:20: \"mass\" must be above 0, but is -1.5");
        assertRefused(
                () -> member("mass", Data.of("1")).get("mass").asFloat(),
                "14:20: \"mass\" must be a number, but is \"1\"");
        assertRefused(
                () -> member("hz", Data.of(2.5)).get("hz").asInt(1, 9),
                "14:20: \"hz\" must be a whole number from 1 to 9, but is 2.5");
        assertRefused(
                () -> member("box", Data.numbers(1, 2)).get("box").asFloats(3),
                "14:20: \"box\" must be a list of 3 numbers, but is a list of 2");
    }

    @Test
    void aNumberTooLargeForAFloatIsRefused() {
        assertThatThrownBy(() -> Data.of(1e39).asFloat()).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Data.of(Double.NaN).asDouble(0, 1)).isInstanceOf(InputException.class);
    }

    @Test
    void aMissingKeyPointsToItsObjectUnlessItHasADefault() {
        Data body = member("mass", Data.of(2));

        assertRefused(() -> body.get("file").asString(), "13:1: \"file\" is missing; it must be a string");
        assertThat(body.get("friction").or(0.5).asFloat()).isEqualTo(0.5f);
        assertThat(body.get("mass").or(1).asFloat()).isEqualTo(2);
    }

    @Test
    void anUnknownKeyGetsTheNearestValidOne() {
        assertRefused(
                () -> member("restitusion", Data.of(1)).allowKeys("body", List.of("mass", "restitution")),
                "14:5: unknown key \"restitusion\" in body; did you mean \"restitution\"?");
    }

    @Test
    void aNameThatIsCloseToNothingGetsAllTheChoices() {
        assertThatThrownBy(() -> Data.of("wall").asEnum(TickClock.class))
                .hasMessageEndingWith("\"wall\"; the choices are \"game\", \"real\", \"unpaused\"");
    }

    @Test
    void onlyAFewEditsOrASharedStartMakeASuggestion() {
        List<String> keys = List.of("layer", "mask", "position");

        assertThat(Data.of("cylinder").unknown("key", keys)).hasMessageContaining("the choices are");
        assertThat(Data.of("Psoitoin").unknown("key", keys)).hasMessageEndingWith("did you mean \"position\"?");
        assertThat(Data.of("pos").unknown("key", keys)).hasMessageEndingWith("did you mean \"position\"?");
        assertThat(Data.of("mask\u200B").unknown("key", keys)).hasMessageStartingWith("unknown key \"mask\\u200b\"");
    }

    @Test
    void wholeNumbersKeepAllTheirBitsAndMayBeWrittenWithAnExponent() {
        assertThat(Data.of(Long.MAX_VALUE - 1).asLong()).isEqualTo(Long.MAX_VALUE - 1);
        assertThat(Data.of(1e3).asInt(0, 1000)).isEqualTo(1000);
        assertThat(Data.of(0.1).asSeconds()).isEqualTo(ofMillis(100));
    }

    @Test
    void aPathIsRelativeToItsFileAndMayUseBackslashes() {
        assertThat(member("file", Data.of("models\\sign.glb")).get("file").asPath())
                .isEqualTo(Path.of("levels", "models", "sign.glb"));
    }

    @Test
    void aUsersTextCanNeitherSteerNorFloodATerminal() {
        assertThat(Data.of("a\033[2Jb")).hasToString("\"a\\u001b[2Jb\"");
        assertThat(Data.of("x".repeat(5000)).toString()).hasSizeLessThan(100);
    }

    @Test
    void equalityIgnoresPlacesAndHowANumberWasWritten() {
        Data plain = Data.object().put("n", Data.of(2.0)).build();

        assertThat(member("n", Data.of(2))).isEqualTo(plain).hasSameHashCodeAs(plain);
        assertThat(member("n", Data.of(3))).isNotEqualTo(plain);
    }

    @Test
    void amongManyNamesThoseThatShareAWordAreSuggested() {
        List<String> names = new ArrayList<>(List.of("Rig", "hand.r", "handslot.r", "1H_Sword"));
        IntStream.range(0, 50).forEach(i -> names.add("bone" + i));

        assertThat(Data.of("RightHand").unknown("node", names))
                .hasMessageEndingWith("did you mean \"hand.r\" or \"handslot.r\"?");
        assertThat(Data.of("Sword").unknown("node", names)).hasMessageEndingWith("did you mean \"1H_Sword\"?");
        assertThat(Data.of("Tail").unknown("node", names)).hasMessageEndingWith("none of the 54 names is like it");
    }
}
