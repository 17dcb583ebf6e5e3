package dev.detent.engine.saves;

import dev.detent.state.save.file.SaveHeader;
import dev.detent.world.SaveInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

record ListedSave(
        String name, String label, String scene, Duration gameTime, Optional<Instant> written, Optional<String> damage)
        implements SaveInfo {

    static ListedSave of(String name, SaveHeader header, Optional<Instant> written) {
        return new ListedSave(
                name, header.label(), header.scene(), Duration.ofNanos(header.gameNanos()), written, Optional.empty());
    }

    static ListedSave damaged(String name, Optional<Instant> written, String reason) {
        return new ListedSave(name, "", "", Duration.ZERO, written, Optional.of(reason));
    }
}
