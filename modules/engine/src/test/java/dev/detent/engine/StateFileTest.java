package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Data;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StateFileTest {
    private Data saved = Data.absent();

    private final class Saver implements Component {
        @Override
        public Data save() {
            return saved;
        }
    }

    private record State(String actors, String hash) {}

    private Engine load(String actors) {
        return Engine.builder()
                .workers(0)
                .provider(ComponentType.class, new SimpleComponentType("saver", Saver.class) {
                    @Override
                    public ComponentFactory read(ComponentDefinition definition) {
                        return context -> new Saver();
                    }
                })
                .sceneText(("{'format': 1, 'actors': [" + actors + "]}").replace('\'', '"'), Path.of("s.json"))
                .build();
    }

    private static State stateOf(Engine engine) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            engine.state().writeJson(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String text = file.toString(StandardCharsets.UTF_8);
        assertThat(text).contains(engine.stateHash());
        return new State(text.substring(text.indexOf("\"actors\"")), engine.stateHash());
    }

    private State after(Consumer<Actor> change) {
        try (Engine engine = load("{'name': 'a', 'components': [{'type': 'saver'}]}")) {
            change.accept(engine.world().actors().get(0));
            return stateOf(engine);
        }
    }

    private State saving(Data value) {
        return after(actor -> saved = value);
    }

    private static Data pair(String first, String second) {
        return Data.object()
                .put(first, Data.of(first))
                .put(second, Data.of(second))
                .build();
    }

    @Test
    void scaleAndTimeDilationAreInTheFileAndTheHash() {
        State plain = after(actor -> {});
        State scaled = after(actor -> actor.setLocalScale(new Vector3f(1, 2, 0.1f)));
        State slow = after(actor -> actor.setTimeDilation(0.5));

        assertThat(List.of(plain, scaled, slow)).map(State::hash).doesNotHaveDuplicates();
        assertThat(scaled.actors()).contains("\"scale\": [1, 2, 0.1]");
        assertThat(slow.actors()).contains("\"timeDilation\": 0.5");
        assertThat(plain.actors()).doesNotContain("scale", "timeDilation");
    }

    @Test
    void negativeZeroIsWrittenAsItIs() {
        assertThat(after(actor -> actor.setPosition(new Vector3f(0, -0f, 0))).actors())
                .contains("\"position\": [0, -0.0, 0]");
        assertThat(saving(Data.of(-0.0)).actors()).contains("\"saver\": -0.0");
    }

    @Test
    void filesAreEqualExactlyWhenHashesAre() {
        List<Data> values = new ArrayList<>(
                Data.numbers(0, -0.0, 1, 0.1, 0.1f, 0x1p53, 0x1p63, -0x1p63, Double.NaN, 1 / 0.0, -1 / 0.0)
                        .items());
        for (long whole : new long[] {0, 1, 1L << 53, (1L << 53) + 1, Long.MAX_VALUE - 1, Long.MAX_VALUE, 1L << 63}) {
            values.add(Data.of(whole));
        }
        for (String text : List.of("1", "NaN", "Infinity", "?", "\ud800", "\udc00", "\ud83d\ude00")) {
            values.add(Data.of(text));
        }
        values.add(Data.of(Double.longBitsToDouble(0xFFF8000000000001L)));
        values.addAll(List.of(Data.absent(), Data.ofNull(), pair("x", "y"), pair("y", "x")));
        List<State> states = new ArrayList<>();
        try (Engine engine = load("{'name': 'a', 'components': [{'type': 'saver'}]}")) {
            for (Data value : values) {
                saved = Data.list(List.of(value));
                states.add(stateOf(engine));
            }
        }

        List<String> disagreements = new ArrayList<>();
        for (State one : states) {
            for (State other : states) {
                if (one.actors().equals(other.actors()) != one.hash().equals(other.hash())) {
                    disagreements.add(one + " and " + other);
                }
            }
        }
        assertThat(disagreements).isEmpty();
        assertThat(saving(Data.of(Long.MAX_VALUE - 1)).actors()).contains("9223372036854775806");
    }

    @Test
    void pagesOfAnySizeGiveEveryActorOnceInTheOrderOfNames() {
        try (Engine engine = load("{'name': 'z', 'repeat': {'count': [5, 5, 1]}}, {'name': 'm'}, {'name': 'a'}")) {
            List<Actor> actors = engine.world().actors();
            for (int size = 1; size <= actors.size() + 1; size++) {
                List<Actor> all = new ArrayList<>(StateFileWriter.pageAfter(null, size, actors));
                assertThat(all).hasSize(Math.min(size, actors.size()));
                while (all.size() < actors.size()) {
                    all.addAll(StateFileWriter.pageAfter(all.get(all.size() - 1), size, actors));
                }
                assertThat(all)
                        .isSortedAccordingTo(StateFileWriter.BY_NAME)
                        .containsExactlyInAnyOrderElementsOf(actors);
            }
        }
    }

    @Test
    void theHashSeesWhichActorHasAPoseButNotWhichWasMadeFirst() {
        String raised = ", 'position': [0, 1, 0]}";
        try (Engine one = load("{'name': 'a'}, {'name': 'b'" + raised);
                Engine reordered = load("{'name': 'b'" + raised + ", {'name': 'a'}");
                Engine swapped = load("{'name': 'b'}, {'name': 'a'" + raised)) {
            assertThat(stateOf(reordered)).isEqualTo(stateOf(one));
            assertThat(swapped.stateHash()).isNotEqualTo(one.stateHash());
        }
    }
}
