package com.example.lantern;

import dev.detent.plugin.Data;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;

/**
 * The part of the menu that changes the game: it pauses, and carries out the choices that {@link MenuScreen} sends as
 * commands. It ticks on the real clock, which a pause does not stop.
 */
public final class Menu implements Component, TickFunction {
    static final TickSpec TICK = TickSpec.in(TickGroup.POST_UPDATE_WORK)
            .on(TickClock.REAL)
            .declaring(TickAccess.ownFields().reads(PlayerProgress.class).onGameThread());

    /** The name of the command whose payload is a {@link Choice}. */
    static final String COMMAND = "choice";

    /** The menu waits this long after the end, so that the player sees the ending and lets go of the buttons. */
    private static final float ENDING_SECONDS = 2;

    private final ComponentContext context;
    private final GameService game;
    private final TickControl control;
    private float sinceEnd;

    enum Choice {
        RESUME,
        PLAY_AGAIN,
        QUIT
    }

    Menu(ComponentContext context) {
        this.context = context;
        game = context.service(GameService.class);
        control = context.service(TickControl.class);
    }

    @Override
    public void begin() {
        context.presentations()
                .register(
                        TickSpec.in(TickGroup.POST_UPDATE_WORK)
                                .on(TickClock.REAL)
                                .named("screen"),
                        new MenuScreen(context, this));
    }

    @Override
    public void tick(TickContext tick) {
        if (!game.progress().isPlaying()) {
            sinceEnd += tick.deltaSeconds();
        } else if (game.player().wasPressed("menu")) {
            control.setPaused(!control.isPaused());
        }
        for (Data choice : game.player().commands(COMMAND)) {
            switch (choice.asEnum(Choice.class)) {
                case RESUME -> control.setPaused(false);
                case PLAY_AGAIN -> game.restart();
                case QUIT -> context.service(RunControl.class).quit(0);
            }
        }
    }

    boolean isOpen() {
        return control.isPaused() || sinceEnd > ENDING_SECONDS;
    }
}
