package dev.detent.launcher.flags;

import java.util.Locale;

/** The flags of {@code run}, {@code inspect} and {@code verify}, with their help. */
public enum LauncherFlag {
    FORMAT("text|json|dot", "The form of the plan (default: text)"),
    WHY("NAME", "Explain the place of one function, or of those of one actor"),
    FRAMES("N", "Frames to run (default: 600; unlimited in real time or in a replay)"),
    HZ("N", "Frames in a simulated second (default: the scene's rate, else 60)"),
    FPS("N", "The most presentations in a second; a headless run imitates such a display"),
    RANDOM_INPUT("SEED", "Press the keys and buttons that players use, at random and repeatably"),
    RECORD("FILE", "Write a recording as the run goes"),
    REPLAY("FILE", "Run a recording, and stop at the first frame that differs from it"),
    SAVE("FILE", "Write a save after the last frame"),
    LOAD("FILE", "Start from a save of this scene; --frames counts further frames"),
    USER_FOLDER("DIR", "Keep the player's bindings and saves here (default: the user's own, in real time)"),
    AGAINST("PATH", "Compare with this build of the plugins, in place of --plugins; repeatable"),
    JUNIT("FILE.xml", "Write the result as JUnit XML"),
    REALTIME("", "Pace the run by the clock, as a server does"),
    DEDICATED_SERVER("", "Leave idle the functions that are marked notOnServers"),
    WINDOW("", "Run in real time in a window, with input"),
    FULLSCREEN("", "Run as with --window, on a whole monitor"),
    SET("ID.KEY=VALUE", "Override a plugin's setting; repeatable"),
    WORKERS("N", "Worker threads; 0 runs everything on one (default: cores - 1)"),
    PHYSICS("ID", "Physics backend (default: the scene's, else the first available)"),
    RENDERER("ID", "Render backend, or none (default: the first available, for a picture)"),
    SIZE("WxH", "Size of the picture or window (default: 1280x720)"),
    SCREENSHOT("FILE.png", "Write a picture of the last frame"),
    STATE("FILE.json", "Write the simulated state after the last frame"),
    TRACE("FILE.json", "Write a Chrome trace of the frames, which Perfetto opens"),
    REPORT("FILE.html", "Write one page that shows the frames and says what made the slowest slow"),
    TIME_FUNCTIONS("", "Profile each function, and not each batch of one class; slower"),
    SHUFFLE("SEED", "Vary the tick order that is not promised"),
    KEEP_GOING("", "Go on without a broken plugin or a function that throws; the exit code is still 1"),
    PLUGINS("PATH", "Add a plugin jar, a folder of plugins or a folder of classes; repeatable"),
    WATCH("", "Reload the plugins of --plugins when their files change"),
    VERBOSE("", "Show the stack trace of every error"),
    HELP("", "Show this help");

    private final String valueName;
    private final String meaning;

    LauncherFlag(String valueName, String meaning) {
        this.valueName = valueName;
        this.meaning = meaning;
    }

    String meaning() {
        return meaning;
    }

    String valueName() {
        return valueName;
    }

    @Override
    public String toString() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
