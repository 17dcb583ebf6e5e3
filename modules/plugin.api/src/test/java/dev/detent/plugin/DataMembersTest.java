package dev.detent.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class DataMembersTest {
    @Test
    void anObjectOfAnySizeBehavesAsAnOrderedMapAndIgnoresLaterChangesToItsBuilder() {
        Random random = new Random(1);
        for (int keys = 1; keys < 24; keys++) {
            Data.ObjectBuilder builder = Data.object();
            Map<String, Data> expected = new LinkedHashMap<>();
            for (int step = 0; step < 60; step++) {
                Data before = builder.build();
                String key = "k" + random.nextInt(keys);
                Data value = random.nextInt(4) == 0 ? Data.absent() : Data.of(step);
                builder.put(key, value);

                assertHolds(before, expected);
                assertThat(builder.has(key)).isEqualTo(value.isPresent());
                expected.compute(key, (same, old) -> value.isPresent() ? value : null);
            }
        }
    }

    @Test
    void aMemberKeepsItsOwnLocationAndThatOfItsKey() {
        Location key = Location.of(Path.of("a.json")).at(3, 4);
        Location value = Location.named("--set");
        Data member = Data.object().put("k", key, Data.of(1).at(value)).build().get("k");

        assertThat(member.keyLocation())
                .isEqualTo(key)
                .hasToString("a.json:3:4")
                .isNotEqualTo(key.at(3, 5));
        assertThat(member.location()).isSameAs(value);
    }

    private static void assertHolds(Data object, Map<String, Data> expected) {
        assertThat(object.keys()).isEqualTo(List.copyOf(expected.keySet()));
        expected.forEach((key, value) -> assertThat(object.get(key)).isEqualTo(value));
        Data.ObjectBuilder sorted = Data.object();
        new TreeMap<>(expected).forEach(sorted::put);
        assertThat(object).isEqualTo(sorted.build()).hasSameHashCodeAs(sorted.build());
        assertThat(object).isNotEqualTo(sorted.put("other", Data.of(0)).build());
    }
}
