package dev.detent.plugin.gameplay;

import dev.detent.physics.CharacterBody;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The {@code player} component: it walks and jumps its actor's character from the keyboard and the first gamepad. While
 * there is no input, it leaves the character's walk alone. While the actor has no character, it does nothing.
 */
public final class PlayerControls implements Component, TickFunction {
    private final ComponentContext context;
    private final Actor actor;
    private final Input input;
    private final InputAxes axes;
    private final PlayerSettings settings;
    private final Vector3f walk = new Vector3f();
    private @Nullable CharacterBody character;
    private boolean steering;

    private record PlayerSettings(float speed, float jump, Location origin) {}

    /** Reads {@code player} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("player", PlayerControls.class, "speed", "jump");
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.PRE_PHYSICS)
                    .declaring(TickAccess.ownFields()
                            .writesOwn(CharacterBody.class)
                            .onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            PlayerSettings settings = new PlayerSettings(
                    data.get("speed").or(4).asFloat(0, 1000),
                    data.get("jump").or(5).asFloat(0, 1000),
                    data.location());
            Input input = definition.service(Input.class);
            return context -> new PlayerControls(context, input, settings);
        }
    }

    private PlayerControls(ComponentContext context, Input input, PlayerSettings settings) {
        this.context = context;
        actor = context.actor();
        this.input = input;
        this.settings = settings;
        axes = new InputAxes(input);
    }

    @Override
    public void begin() {
        character = actor.findComponent(CharacterBody.class)
                .orElseThrow(() -> new InputException(
                        settings.origin(), "actor " + Data.of(actor.name()) + " has a player, but no character"));
        context.onDestroyed(this::stopWalking);
    }

    @Override
    public void siblingsChanged() {
        character = actor.findComponent(CharacterBody.class).orElse(null);
    }

    @Override
    public void tick(TickContext tick) {
        CharacterBody body = character;
        if (body == null) {
            return;
        }
        walk.set(
                axes.keys(Key.D, Key.A) + axes.stick(GamepadAxis.LEFT_X),
                0,
                axes.keys(Key.S, Key.W) - axes.stick(GamepadAxis.LEFT_Y));
        float length = walk.length();
        if (length > 0 || steering) {
            body.setWalk(walk.mul(settings.speed() / Math.max(1, length)));
        }
        steering = length > 0;
        boolean jumps = input.wasPressed(Key.SPACE) || input.gamepad(0).wasPressed(GamepadButton.A);
        if (jumps && body.ground().isPresent()) {
            body.jump(settings.jump());
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    /** A character keeps its last walk, so it would walk on for ever if its player were removed with a key down. */
    private void stopWalking() {
        if (steering && actor.isAlive()) {
            actor.findComponent(CharacterBody.class).ifPresent(body -> body.setWalk(walk.zero()));
        }
    }
}
