package com.example.lantern;

import dev.detent.render.Hud;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.SaveOutcome;
import dev.detent.world.Saves;

/** Quick save and quick load. The engine finds the game's state by itself, so this only asks, and shows the outcome. */
public final class QuickSave implements Component, TickFunction {
    /** The real clock keeps the keys working while the game is paused. */
    static final TickSpec TICK = TickSpec.in(TickGroup.POST_UPDATE_WORK)
            .on(TickClock.REAL)
            .declaring(TickAccess.ownFields().reads(PlayerProgress.class).onGameThread());

    private static final String NAME = "quick";
    private static final float NOTICE_SECONDS = 2;
    private static final int NOTICE_ROW = 38;

    private final ComponentContext context;
    private final GameService game;
    private final Saves saves;

    // When a file is done depends on the disk, so the notice belongs to the presentation.
    private transient String notice = "";
    private transient float noticeLeft;

    QuickSave(ComponentContext context) {
        this.context = context;
        game = context.service(GameService.class);
        saves = context.service(Saves.class);
    }

    @Override
    public void begin() {
        context.presentations()
                .register(TickSpec.in(TickGroup.POST_PHYSICS).on(TickClock.REAL).named("notice"), this::showOutcome);
    }

    @Override
    public void tick(TickContext tick) {
        // A game that is over must not replace a save that the player can go on from.
        if (game.player().wasPressed("quickSave") && game.progress().isPlaying()) {
            saves.save(NAME, "Score " + game.progress().score());
        }
        if (game.player().wasPressed("quickLoad")) {
            saves.load(NAME);
        }
    }

    /** What is on the screen now; empty if nothing is. */
    String notice() {
        return noticeLeft > 0 ? notice : "";
    }

    private void showOutcome(TickContext tick) {
        noticeLeft -= tick.deltaSeconds();
        for (SaveOutcome outcome : saves.outcomes()) {
            boolean saving = outcome.kind() == SaveOutcome.Kind.SAVE;
            if (outcome.failure().isPresent()) {
                notice = saving ? "Could not save" : "Could not load";
            } else {
                notice = saving ? "Saved" : "Loaded";
            }
            noticeLeft = NOTICE_SECONDS;
        }
        if (noticeLeft > 0) {
            Hud hud = context.service(Hud.class);
            int left = (hud.width() - hud.textWidth(notice, 2)) / 2;
            hud.text(left + 1, hud.height() - NOTICE_ROW + 1, notice, 2, HudDisplay.INK);
            hud.text(left, hud.height() - NOTICE_ROW, notice, 2, HudDisplay.GOLD);
        }
    }
}
