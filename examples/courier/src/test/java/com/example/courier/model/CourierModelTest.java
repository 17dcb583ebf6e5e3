package com.example.courier.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CourierModelTest {
    @Test
    void theGeneratorWritesTheModelThatTheSceneUses() throws IOException {
        Path generated = Files.write(Path.of("target/courier.glb"), CourierModel.glb());

        assertThat(Files.mismatch(generated, Path.of("courier.glb")))
                .as("If you have changed the generator, copy %s over courier.glb", generated)
                .isEqualTo(-1);
    }
}
