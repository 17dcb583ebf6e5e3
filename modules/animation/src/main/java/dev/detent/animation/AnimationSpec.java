package dev.detent.animation;

import dev.detent.plugin.Data;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Describes an {@code animation} component, for {@link Animations#animation}, which checks the values. The defaults and
 * limits are those of scene files. Immutable, and safe on any thread: each method that sets something returns a new
 * spec.
 */
public final class AnimationSpec {
    private final Data entry;

    private AnimationSpec(Data entry) {
        this.entry = entry;
    }

    /** One that plays nothing until gameplay starts a clip. */
    public static AnimationSpec stopped() {
        return new AnimationSpec(Data.object().build());
    }

    /** One that starts by repeating a clip or a blend. */
    public static AnimationSpec looping(String clip) {
        return stopped().with("clip", Data.of(clip));
    }

    /** One that starts by playing a clip once. */
    public static AnimationSpec playingOnce(String clip) {
        return looping(clip).with("loop", Data.of(false));
    }

    /** One with the keys of a scene's entry, for what the other methods do not offer. */
    public static AnimationSpec of(Data entry) {
        return new AnimationSpec(entry);
    }

    /** Sets the speed that it starts with. */
    public AnimationSpec withSpeed(float speed) {
        return with("speed", Data.of(speed));
    }

    /** Sets the time in its clip at which it starts. */
    public AnimationSpec withTime(double seconds) {
        return with("time", Data.of(seconds));
    }

    /** Sets the blend value that it starts with. */
    public AnimationSpec withBlendValue(float value) {
        return with("blendValue", Data.of(value));
    }

    /**
     * Adds the clips of another model, whose nodes have the same names. A relative path starts from the working
     * directory.
     */
    public AnimationSpec withClipsOf(Path model) {
        return with(
                "files",
                appended(entry.get("files"), Data.of(model.toAbsolutePath().toString())));
    }

    /** Adds a clip to a blend. The blend plays that clip alone at the given value. */
    public AnimationSpec withBlend(String blend, String clip, float value) {
        Data blends = entry.get("blends");
        return with("blends", put(blends, blend, put(blends.get(blend), clip, Data.of(value))));
    }

    /**
     * Adds a layer above the others. It poses the given nodes and all below them, or with none given the whole model.
     */
    public AnimationSpec withLayer(String layer, String... nodes) {
        Data mask = nodes.length == 0
                ? Data.absent()
                : Data.list(Stream.of(nodes).map(Data::of).toList());
        Data added = Data.object().put("name", Data.of(layer)).put("mask", mask).build();
        return with("layers", appended(entry.get("layers"), added));
    }

    /** Adds an event at a time in a clip. */
    public AnimationSpec withEvent(String clip, String event, double seconds) {
        Data ofClip = entry.get("events").get(clip);
        return with(
                "events",
                put(entry.get("events"), clip, put(ofClip, event, appended(ofClip.get(event), Data.of(seconds)))));
    }

    /** Makes a node's travel over the ground move the actor instead. */
    public AnimationSpec withRootMotion(String node) {
        return with("rootMotion", Data.of(node));
    }

    /** Its values, under the keys that a scene file has for them. */
    public Data entry() {
        return entry;
    }

    private AnimationSpec with(String key, Data value) {
        return new AnimationSpec(put(entry, key, value));
    }

    private static Data put(Data object, String key, Data value) {
        return Data.object().putAll(object).put(key, value).build();
    }

    private static Data appended(Data list, Data item) {
        Stream<Data> items = list.kind() == Data.Kind.NUMBER ? Stream.of(list) : list.items().stream();
        return Data.list(Stream.concat(items, Stream.of(item)).toList());
    }
}
