package com.example.lantern;

import dev.detent.render.Hud;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Bindings;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Input;
import java.util.List;
import java.util.stream.Collectors;

/** Draws the HUD: the hero's flames, the score, the help and the latest announcement. */
public final class HudDisplay implements Component, TickFunction {
    static final TickSpec TICK = TickSpec.in(TickGroup.POST_UPDATE_WORK)
            .on(TickClock.REAL)
            .notOnServers()
            .declaring(TickAccess.ownFields()
                    .reads(PlayerProgress.class)
                    .writes(Hud.class)
                    .onGameThread());

    static final int INK = 0x1b1433;
    static final int PAPER = 0xfff3dc;
    static final int GOLD = 0xffc247;

    private static final int ASH = 0x5d4f80;
    private static final int RED = 0xff2e63;
    private static final int MARGIN = 10;
    private static final float NOTICE_SECONDS = 4;
    private static final String GAMEPAD_HELP = "LEFT STICK walk   A jump   X throw   RIGHT STICK turn   START menu";

    /** Where each row of a flame starts, and how wide it is. */
    private static final int[][] FLAME = {{3, 1}, {2, 2}, {2, 3}, {1, 4}, {0, 6}, {0, 6}, {0, 6}, {1, 4}};

    private final ComponentContext context;
    private final Hud hud;
    private final GameService game;
    private String notice;
    private float noticeLeft = NOTICE_SECONDS;

    /** The first announcement. */
    record Settings(String says) {}

    HudDisplay(ComponentContext context, Settings settings) {
        this.context = context;
        hud = context.service(Hud.class);
        game = context.service(GameService.class);
        notice = settings.says();
    }

    /** The help names the player's own keys, which only a presentation may know. */
    @Override
    public void begin() {
        context.presentations()
                .register(TickSpec.in(TickGroup.POST_PHYSICS).on(TickClock.REAL).named("help"), tick -> drawHelp());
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

        noticeLeft -= tick.deltaSeconds();
        if (noticeLeft > 0 && progress.isPlaying()) {
            centred(36, notice, 2);
        }
    }

    private void drawHelp() {
        boolean hasGamepad = context.service(Input.class).gamepad(0).isConnected();
        hud.rectangle(0, hud.height() - 16, hud.width(), 16, INK, 0.85f);
        centred(hud.height() - 13, hasGamepad ? GAMEPAD_HELP : keyboardHelp(), 1);
    }

    private String keyboardHelp() {
        List<ControlRow> rows = ControlRow.all(context.service(Bindings.class));
        return labels(rows, "walk") + " walk   " + labels(rows, "jump") + " jump   CLICK or " + labels(rows, "throw")
                + " throw   MOUSE or " + labels(rows, "turn") + " turn   ESC menu";
    }

    private static String labels(List<ControlRow> rows, String actionPrefix) {
        return rows.stream()
                .filter(row -> row.action().startsWith(actionPrefix))
                .map(ControlRow::label)
                .collect(Collectors.joining(" "));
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
