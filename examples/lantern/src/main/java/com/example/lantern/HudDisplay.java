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
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** Draws the HUD: the hero's flames, the score, the help and the latest announcement. */
public final class HudDisplay implements Component, TickFunction {
    static final int INK = 0x1b1433;
    static final int PAPER = 0xfff3dc;
    static final int GOLD = 0xffc247;

    private static final int ASH = 0x5d4f80;
    private static final int RED = 0xff2e63;
    private static final int MARGIN = 10;
    private static final float NOTICE_SECONDS = 4;

    /** Where each row of a flame starts, and how wide it is. */
    private static final int[][] FLAME = {{3, 1}, {2, 2}, {2, 3}, {1, 4}, {0, 6}, {0, 6}, {0, 6}, {1, 4}};

    private final Hud hud;
    private final GameService game;
    private final InputActions controls;
    private String notice;
    private float noticeLeft = NOTICE_SECONDS;

    /** Reads {@code display} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("display", HudDisplay.class, "says");
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.POST_UPDATE_WORK)
                    .on(TickClock.REAL)
                    .notOnServers()
                    .declaring(TickAccess.ownFields()
                            .reads(PlayerProgress.class)
                            .writes(Hud.class)
                            .onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            String says = definition.data().get("says").asString();
            return context -> new HudDisplay(context, says);
        }
    }

    private HudDisplay(ComponentContext context, String notice) {
        hud = context.service(Hud.class);
        game = context.service(GameService.class);
        controls = context.service(InputActions.class);
        this.notice = notice;
    }

    void announce(String text) {
        notice = text;
        noticeLeft = NOTICE_SECONDS;
    }

    @Override
    public void tick(TickContext tick) {
        PlayerProgress progress = game.progress();
        hud.rectangle(0, 0, hud.width(), hud.height(), RED, 0.2f * progress.pain() * progress.pain());
        for (int i = 0; i < PlayerProgress.MAX_FLAMES; i++) {
            flame(MARGIN + 17 * i + 1, MARGIN + 1, INK);
            flame(MARGIN + 17 * i, MARGIN, i < progress.flames() ? GOLD : ASH);
        }
        String score = Integer.toString(progress.score());
        label(hud.width() - MARGIN - hud.textWidth(score, 2), MARGIN - 2, score, 2);

        hud.rectangle(0, hud.height() - 16, hud.width(), 16, INK, 0.85f);
        centred(hud.height() - 13, controls.help(), 1);

        noticeLeft -= tick.deltaSeconds();
        if (noticeLeft > 0 && progress.isPlaying()) {
            centred(36, notice, 2);
        }
    }

    private void flame(int x, int y, int rgb) {
        for (int row = 0; row < FLAME.length; row++) {
            hud.rectangle(x + 2 * FLAME[row][0], y + 2 * row, 2 * FLAME[row][1], 2, rgb, 1);
        }
    }

    private void centred(int y, String text, int size) {
        label((hud.width() - hud.textWidth(text, size)) / 2, y, text, size);
    }

    private void label(int x, int y, String text, int size) {
        hud.text(x + 1, y + 1, text, size, INK);
        hud.text(x, y, text, size, PAPER);
    }
}
