package dev.detent.testkit;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A {@link TickHandle} for unit tests, which records the values that are set on it. Like a real one, it ignores changes
 * once it is unregistered. For one thread at a time.
 */
public final class FakeHandle implements TickHandle {
    private final String name;
    private final Set<TickHandle> prerequisites = new LinkedHashSet<>();
    private boolean registered = true;
    private boolean enabled = true;
    private Duration interval = Duration.ZERO;
    private double timeDilation = 1;

    /** A registered and enabled function that ticks in every frame. */
    public FakeHandle(String name) {
        this.name = requireNonNull(name, "name");
    }

    /** The last interval that was set; zero at first. */
    public Duration interval() {
        return interval;
    }

    /** The last dilation that was set; 1 at first. */
    public double timeDilation() {
        return timeDilation;
    }

    /** The prerequisites that were added and not removed. */
    public List<TickHandle> prerequisites() {
        return List.copyOf(prerequisites);
    }

    @Override
    public void setEnabled(boolean on) {
        change(() -> enabled = on);
    }

    @Override
    public void setInterval(Duration period) {
        change(() -> interval = period);
    }

    @Override
    public void addPrerequisite(TickHandle prerequisite) {
        change(() -> prerequisites.add(prerequisite));
    }

    @Override
    public void removePrerequisite(TickHandle prerequisite) {
        prerequisites.remove(prerequisite);
    }

    @Override
    public void unregister() {
        registered = false;
        prerequisites.clear();
    }

    @Override
    public void setTimeDilation(double factor) {
        change(() -> timeDilation = factor);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String owner() {
        return "";
    }

    @Override
    public boolean isRegistered() {
        return registered;
    }

    @Override
    public boolean isEnabled() {
        return registered && enabled;
    }

    /** Always throws {@link UnsupportedOperationException}: only a real scheduler places functions. */
    @Override
    public TickPlacement placement() {
        throw new UnsupportedOperationException("A fake has no placement; register the function in a TestEngine.");
    }

    private void change(Runnable change) {
        if (registered) {
            change.run();
        }
    }
}
