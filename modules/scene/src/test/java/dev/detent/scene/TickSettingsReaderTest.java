package dev.detent.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Location;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import org.junit.jupiter.api.Test;

class TickSettingsReaderTest {
    @Test
    void tickSettingsKeepTheDeclaredAccessOfTheType() {
        TickAccess access = TickAccess.ownFields();
        TickSpec defaults = TickSpec.in(TickGroup.PRE_PHYSICS).declaring(access);

        TickSpec read = TickSettingsReader.read(
                JsonReader.parse("{\"rate\": 10}", Location.nowhere()), null, "probe", defaults);

        assertThat(read.hertz()).isEqualTo(10);
        assertThat(read.access()).containsSame(access);
    }
}
