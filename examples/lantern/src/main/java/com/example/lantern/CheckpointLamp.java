package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Level;
import dev.detent.world.LevelName;
import java.util.Optional;

/** A checkpoint, lit when the hero enters its trigger. It can stream one level in, and another out. */
public final class CheckpointLamp implements Component, ContactListener {
    private final ComponentContext context;
    private final Settings settings;
    private boolean lit;

    /** The message to show, and the levels to load and unload. */
    record Settings(
            String says,
            @LevelName Optional<String> loads,
            @LevelName Optional<String> unloads) {}

    CheckpointLamp(ComponentContext context, Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public void contactBegan(Contact contact) {
        if (lit) {
            return;
        }
        lit = true;
        GameService game = context.service(GameService.class);
        game.attach("lamplight", context.actor());
        game.progress().restAt(context.actor());
        game.announce(settings.says());
        settings.loads().map(context.world()::level).ifPresent(Level::load);
        settings.unloads().map(context.world()::level).ifPresent(Level::unload);
    }

    @Override
    public Data save() {
        return Data.of(lit);
    }

    @Override
    public void restore(Data state) {
        lit = state.asBoolean();
    }
}
