package com.example.lantern;

import dev.detent.plugin.RunControl;
import dev.detent.render.Hud;
import dev.detent.render.Window;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/**
 * The menu that shows during a pause and after the game ends. It ticks on the real clock, which a pause does not stop.
 */
public final class Menu implements Component, TickFunction {
    /** The menu waits this long after the end, so that the player sees the ending and lets go of the buttons. */
    private static final float ENDING_SECONDS = 2;

    private static final int LEFT = 24;
    private static final int TOP = 96;
    private static final int WIDTH = 216;
    private static final int HEADER = 54;
    private static final int ROW = 26;

    private final GameService game;
    private final InputActions controls;
    private final TickControl control;
    private final RunControl run;
    private final Hud hud;
    private final Optional<Window> window;
    private int chosen;
    private float sinceEnd;

    private record Item(String label, Runnable action) {}

    /** Reads {@code menu} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("menu", Menu.class);
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.POST_UPDATE_WORK)
                    .on(TickClock.REAL)
                    .declaring(TickAccess.ownFields()
                            .reads(PlayerProgress.class)
                            .writes(Hud.class)
                            .onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return Menu::new;
        }
    }

    private Menu(ComponentContext context) {
        game = context.service(GameService.class);
        controls = context.service(InputActions.class);
        control = context.service(TickControl.class);
        run = context.service(RunControl.class);
        hud = context.service(Hud.class);
        window = context.findService(Window.class);
    }

    @Override
    public void tick(TickContext tick) {
        PlayerProgress progress = game.progress();
        if (!progress.isPlaying()) {
            sinceEnd += tick.deltaSeconds();
        } else if (controls.togglesMenu()) {
            control.setPaused(!control.isPaused());
        }
        boolean open = control.isPaused() || sinceEnd > ENDING_SECONDS;
        window.ifPresent(shown -> shown.setCursorCaptured(!open));
        if (!open) {
            chosen = 0;
            return;
        }

        Item again = new Item("Play again", game::restart);
        Item quit = new Item("Quit", () -> run.quit(0));
        List<Item> items = progress.isPlaying()
                ? List.of(new Item("Resume", () -> control.setPaused(false)), again, quit)
                : List.of(again, quit);
        choose(items);
        draw(progress, items);
    }

    private void choose(List<Item> items) {
        Vector2f cursor = hud.cursor(new Vector2f()).sub(LEFT, TOP + HEADER);
        boolean hovers = cursor.x >= 0 && cursor.x < WIDTH && cursor.y >= 0 && cursor.y < ROW * items.size();
        chosen = hovers && (controls.movesMouse() || controls.clicks())
                ? (int) cursor.y / ROW
                : Math.floorMod(chosen + controls.menuStep(), items.size());
        if (controls.confirms() || (hovers && controls.clicks())) {
            items.get(chosen).action().run();
        }
    }

    private void draw(PlayerProgress progress, List<Item> items) {
        String ending = progress.hasWon() ? "The beacon burns" : "Your flame died";
        hud.rectangle(LEFT, TOP, WIDTH, HEADER + ROW * items.size() + 10, HudDisplay.INK, 0.96f);
        hud.text(LEFT + 12, TOP + 10, progress.isPlaying() ? "Paused" : ending, 2, HudDisplay.GOLD);
        hud.text(LEFT + 12, TOP + 34, "Score " + progress.score(), 1, HudDisplay.PAPER);
        for (int i = 0; i < items.size(); i++) {
            int y = TOP + HEADER + ROW * i;
            hud.rectangle(LEFT + 6, y, WIDTH - 12, ROW - 2, HudDisplay.GOLD, i == chosen ? 1 : 0);
            hud.text(LEFT + 12, y + 2, items.get(i).label(), 2, i == chosen ? HudDisplay.INK : HudDisplay.PAPER);
        }
    }
}
