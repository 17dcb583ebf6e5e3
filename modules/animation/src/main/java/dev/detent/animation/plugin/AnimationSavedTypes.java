package dev.detent.animation.plugin;

import dev.detent.animation.AnimationSpec;
import dev.detent.animation.component.AnimationComponent;
import dev.detent.animation.component.AnimationFactory;
import dev.detent.animation.component.AnimationServices;
import dev.detent.animation.component.LayerPlayer;
import dev.detent.animation.component.SocketComponent;
import dev.detent.animation.component.SocketFactory;
import dev.detent.animation.component.SocketOffset;
import dev.detent.animation.component.SocketUpdate;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Actor;
import java.util.List;

/**
 * Saves what a game can hold of this plugin: specs, the factories that they became, layers, and components that have
 * ended.
 */
record AnimationSavedTypes(AnimationServices services) {
    List<SavedType<?>> types() {
        return List.of(
                SavedType.of(
                        "animation.socketUpdate",
                        SocketUpdate.class,
                        AnimationSavedTypes::writeUpdate,
                        in -> new SocketUpdate(in.object("socket", SocketComponent.class), in.flag("late"))),
                SavedType.of(
                        "animation.spec",
                        AnimationSpec.class,
                        (out, spec) -> writeEntry(out, spec.entry()),
                        in -> AnimationSpec.of(readEntry(in))),
                SavedType.of(
                        "animation.factory",
                        AnimationFactory.class,
                        (out, factory) -> writeEntry(out, factory.entry().data()),
                        this::readFactory),
                SavedType.of(
                        "animation.socketFactory",
                        SocketFactory.class,
                        AnimationSavedTypes::writeSocket,
                        this::readSocket),
                SavedType.of(
                        "animation.layer",
                        LayerPlayer.class,
                        AnimationSavedTypes::writeLayer,
                        AnimationSavedTypes::readLayer),
                SavedType.of(
                        "animation.ended",
                        AnimationComponent.class,
                        this::writeEnded,
                        this::readEnded,
                        (in, ended) -> ended.loadState(in)),
                SavedType.of(
                        "animation.endedSocket",
                        SocketComponent.class,
                        AnimationSavedTypes::writeEndedSocket,
                        this::readEndedSocket));
    }

    private void writeEntry(SaveWriter out, Data entry) {
        out.object(
                "entry", Data.object().putAll(entry).put("files", Data.absent()).build());
        out.sections(
                "files",
                entry.get("files").items(),
                (section, file) -> services.scene().write(section, "file", file.asPath()));
    }

    private Data readEntry(SaveReader in) {
        List<Data> files = in.sections("files").stream()
                .map(section -> Data.of(services.scene().read(section, "file").toString()))
                .toList();
        return Data.object()
                .putAll(in.object("entry", Data.class))
                .put("files", files.isEmpty() ? Data.absent() : Data.list(files))
                .build();
    }

    private AnimationFactory readFactory(SaveReader in) {
        return new AnimationFactory(services, readEntry(in));
    }

    private static void writeSocket(SaveWriter out, SocketFactory factory) {
        out.text("node", factory.node().asString());
        if (factory.offset() != null) {
            factory.offset().write(out);
        }
    }

    private SocketFactory readSocket(SaveReader in) {
        return new SocketFactory(services, Data.of(in.text("node")), SocketOffset.read(in));
    }

    private static void writeUpdate(SaveWriter out, SocketUpdate update) {
        out.object("socket", update.socket());
        out.flag("late", update.late());
    }

    private static void writeLayer(SaveWriter out, LayerPlayer layer) {
        out.object("animation", layer.owner());
        out.text("name", layer.name());
    }

    private static LayerPlayer readLayer(SaveReader in) {
        AnimationComponent animation = in.objectOrNull("animation", AnimationComponent.class);
        String name = in.text("name");
        LayerPlayer layer = animation == null ? null : animation.findLayer(name);
        if (layer == null) {
            throw in.error("the game holds the animation layer " + Data.of(name)
                    + ", which this build lacks; keep the layer, or rename the field that holds it");
        }
        return layer;
    }

    private void writeEnded(SaveWriter out, AnimationComponent ended) {
        writeEntry(out, ended.factory().entry().data());
        out.object("actor", ended.actor());
        ended.saveState(out);
    }

    private AnimationComponent readEnded(SaveReader in) {
        AnimationComponent ended = new AnimationComponent(readFactory(in), in.object("actor", Actor.class));
        ended.markStopped();
        return ended;
    }

    private static void writeEndedSocket(SaveWriter out, SocketComponent ended) {
        writeSocket(out, ended.factory());
        out.object("actor", ended.actor());
    }

    private SocketComponent readEndedSocket(SaveReader in) {
        return new SocketComponent(readSocket(in), in.object("actor", Actor.class));
    }
}
