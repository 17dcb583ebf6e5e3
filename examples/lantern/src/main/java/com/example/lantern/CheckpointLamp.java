package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** A checkpoint, lit when the hero enters its trigger. It can stream one level in, and another out. */
public final class CheckpointLamp implements Component, ContactListener {
    private final ComponentContext context;
    private final Settings settings;
    private boolean lit;

    /** The message to show, and the levels to load and unload. A level's name is empty if there is none. */
    private record Settings(String says, String loads, String unloads) {}

    /** Reads {@code lamp} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("lamp", CheckpointLamp.class, "says", "loads", "unloads");
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            Settings settings =
                    new Settings(data.get("says").asString(), level(definition, "loads"), level(definition, "unloads"));
            return context -> new CheckpointLamp(context, settings);
        }

        private static String level(ComponentDefinition definition, String key) {
            Data name = definition.data().get(key);
            return name.isPresent() ? definition.levelName(name) : "";
        }
    }

    private CheckpointLamp(ComponentContext context, Settings settings) {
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
        if (!settings.loads().isEmpty()) {
            context.world().level(settings.loads()).load();
        }
        if (!settings.unloads().isEmpty()) {
            context.world().level(settings.unloads()).unload();
        }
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
