package dev.detent.physics.body;

import dev.detent.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The bodies of each level, so that hiding or showing one finds them without a search of all bodies. */
final class Residents {
    private final Consumer<LiveBody> onChange;
    private final List<Home> homes = new ArrayList<>();

    Residents(Consumer<LiveBody> onChange) {
        this.onChange = onChange;
    }

    void add(LiveBody body) {
        homeOf(body).bodies.add(body);
    }

    void remove(LiveBody body) {
        homeOf(body).bodies.remove(body);
    }

    /** Tells of the bodies whose level has been hidden or shown since the last call. */
    void lookForChanges() {
        for (int i = 0; i < homes.size(); i++) {
            Home home = homes.get(i);
            if (home.visible != home.level.isVisible()) {
                home.visible = !home.visible;
                home.bodies.forEach(onChange);
            }
        }
    }

    private Home homeOf(LiveBody body) {
        Level level = body.actor().level();
        for (Home home : homes) {
            if (home.level.equals(level)) {
                return home;
            }
        }
        Home home = new Home(level);
        homes.add(home);
        return home;
    }

    private static final class Home {
        final Level level;
        final Set<LiveBody> bodies = new LinkedHashSet<>();
        boolean visible;

        Home(Level level) {
            this.level = level;
            visible = level.isVisible();
        }
    }
}
