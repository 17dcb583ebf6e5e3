package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** One animation of a model, such as a walk. Immutable, and safe on any thread. */
public final class Clip {
    private final String name;
    private final List<ClipChannel> channels;
    private final float duration;

    private Clip(String name, List<ClipChannel> channels) {
        this.name = requireNonNull(name, "name");
        this.channels = channels;
        duration = (float)
                channels.stream().mapToDouble(ClipChannel::lastTime).max().orElse(0);
    }

    /** A clip of some channels. If two of them set the same property of a node, the first is used. */
    public static Clip of(String name, List<ClipChannel> channels) {
        return new Clip(name, List.copyOf(channels));
    }

    /** Its name, which may be empty. */
    public String name() {
        return name;
    }

    /** The time of its last key, in seconds. */
    public float duration() {
        return duration;
    }

    /** What it animates. */
    public List<ClipChannel> channels() {
        return channels;
    }
}
