package com.example.lantern;

import dev.detent.plugin.Data;
import dev.detent.render.Hud;
import dev.detent.render.Window;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.ActionFeed;
import dev.detent.world.Bindings;
import dev.detent.world.ComponentContext;
import dev.detent.world.PlayerActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/**
 * A presentation function that draws the menu and lets the player move in it. Where the cursor points depends on the
 * window, so only the choice enters the game, as a command.
 */
final class MenuScreen implements TickFunction {
    private static final int LEFT = 24;
    private static final int TOP = 72;
    private static final int WIDTH = 216;
    private static final int HEADER = 54;

    private final Menu menu;
    private final GameService game;
    private final ActionFeed feed;
    private final Bindings bindings;
    private final Hud hud;
    private final Optional<Window> window;
    private final transient Vector2f lastCursor = new Vector2f();
    private transient boolean showsControls;
    private transient int chosen;

    private record Item(String label, Runnable action) {}

    MenuScreen(ComponentContext context, Menu menu) {
        this.menu = menu;
        game = context.service(GameService.class);
        feed = context.service(ActionFeed.class);
        bindings = context.service(Bindings.class);
        hud = context.service(Hud.class);
        window = context.findService(Window.class);
    }

    @Override
    public void tick(TickContext tick) {
        window.ifPresent(shown -> shown.setCursorCaptured(!menu.isOpen()));
        if (menu.isOpen()) {
            choose(items());
            draw(items());
        } else {
            showControls(false);
            bindings.cancel();
        }
        hud.cursor(lastCursor);
    }

    private List<Item> items() {
        List<Item> items = new ArrayList<>();
        if (showsControls) {
            for (ControlRow row : ControlRow.all(bindings)) {
                items.add(new Item(
                        row.meaning() + ": " + row.label(), () -> bindings.rebind(0, row.action(), row.index())));
            }
            items.add(new Item("Reset all", () -> bindings.reset(0)));
            items.add(new Item("Done", () -> showControls(false)));
            return items;
        }
        if (game.progress().isPlaying()) {
            items.add(command("Resume", Menu.Choice.RESUME));
        }
        items.add(command("Play again", Menu.Choice.PLAY_AGAIN));
        items.add(new Item("Controls", () -> showControls(true)));
        items.add(command("Quit", Menu.Choice.QUIT));
        return items;
    }

    private Item command(String label, Menu.Choice choice) {
        return new Item(label, () -> feed.send(0, Menu.COMMAND, Data.of(choice.name())));
    }

    private void showControls(boolean shown) {
        showsControls = shown;
        chosen = 0;
    }

    private void choose(List<Item> items) {
        PlayerActions player = game.player();
        Vector2f cursor = hud.cursor(new Vector2f());
        int pointedAt = Math.floorDiv((int) cursor.y - TOP - HEADER, rowHeight());
        boolean hovers = cursor.x >= LEFT && cursor.x < LEFT + WIDTH && pointedAt >= 0 && pointedAt < items.size();
        boolean clicks = hovers && player.wasPressed("click");
        boolean points = hovers && !cursor.equals(lastCursor) && !bindings.isWaiting();
        int step = Boolean.compare(player.wasPressed("menuDown"), player.wasPressed("menuUp"));
        chosen = clicks || points ? pointedAt : Math.floorMod(chosen + step, items.size());
        if (clicks || player.wasPressed("confirm")) {
            items.get(chosen).action().run();
        }
    }

    private void draw(List<Item> items) {
        PlayerProgress progress = game.progress();
        String ending = progress.hasWon() ? "The beacon burns" : "Your flame died";
        String note = bindings.isWaiting() ? "Press a key, or Escape to cancel" : "Score " + progress.score();
        hud.rectangle(LEFT, TOP, WIDTH, HEADER + rowHeight() * items.size() + 10, HudDisplay.INK, 0.96f);
        hud.text(LEFT + 12, TOP + 10, progress.isPlaying() ? "Paused" : ending, 2, HudDisplay.GOLD);
        hud.text(LEFT + 12, TOP + 34, note, 1, HudDisplay.PAPER);
        for (int i = 0; i < items.size(); i++) {
            int y = TOP + HEADER + rowHeight() * i;
            hud.rectangle(LEFT + 6, y, WIDTH - 12, rowHeight() - 2, HudDisplay.GOLD, i == chosen ? 1 : 0);
            hud.text(
                    LEFT + 12,
                    y + 2,
                    items.get(i).label(),
                    textSize(),
                    i == chosen ? HudDisplay.INK : HudDisplay.PAPER);
        }
    }

    private int textSize() {
        return showsControls ? 1 : 2;
    }

    private int rowHeight() {
        return 10 * textSize() + 6;
    }
}
