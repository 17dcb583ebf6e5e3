package dev.detent.state.save.file;

/**
 * What a list of saves shows of one, without reading the rest.
 *
 * @param gameId empty if the scene has none
 * @param scene the name of the scene's file; empty if the engine had none
 */
public record SaveHeader(String gameId, String scene, long frame, long gameNanos, String label) {
    /** The most characters in a label. */
    public static final int MAX_LABEL_LENGTH = 1000;

    public SaveHeader {
        if (label.length() > MAX_LABEL_LENGTH) {
            throw new IllegalArgumentException(
                    "a label has at most " + MAX_LABEL_LENGTH + " characters, but this has " + label.length());
        }
        if (frame < 0 || gameNanos < 0) {
            throw new IllegalArgumentException("its frame or its time is negative");
        }
    }

    SaveSection toSection() {
        return new SaveSection()
                .put("gameId", gameId)
                .put("scene", scene)
                .put("frame", frame)
                .put("gameNanos", gameNanos)
                .put("label", label);
    }

    static SaveHeader of(SaveSection section) {
        return new SaveHeader(
                section.get("gameId", String.class),
                section.get("scene", String.class),
                section.get("frame", Long.class),
                section.get("gameNanos", Long.class),
                section.get("label", String.class));
    }
}
