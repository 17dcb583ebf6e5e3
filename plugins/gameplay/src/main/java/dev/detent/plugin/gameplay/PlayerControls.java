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
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.PlayerActions;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The {@code player} component: it walks and jumps its actor's character by the actions {@code moveRight}, {@code
 * moveBack} and {@code jump} of a player. While there is no input, it leaves the character's walk alone. While the
 * actor has no character, it does nothing.
 */
public final class PlayerControls implements Component, TickFunction {
    private final transient ComponentContext context;
    private final transient Actor actor;
    private final transient PlayerActions player;
    private final transient PlayerSettings settings;
    private final transient Vector3f walk = new Vector3f();
    private @Nullable CharacterBody character;
    private boolean steering;

    private record PlayerSettings(float speed, float jump, Location origin) {}

    /** Reads {@code player} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("player", PlayerControls.class, "speed", "jump", "slot");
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
            Actions actions = definition.service(Actions.class);
            actions.declare("moveRight", ActionKind.AXIS, "key.D", "-key.A", "gamepad.LEFT_X");
            actions.declare("moveBack", ActionKind.AXIS, "key.S", "-key.W", "-gamepad.LEFT_Y");
            actions.declare("jump", ActionKind.BUTTON, "key.SPACE", "gamepad.A");
            PlayerActions player = actions.player(data.get("slot").or(0).asInt(0, Actions.SLOTS - 1));
            return context -> new PlayerControls(context, player, settings);
        }
    }

    private PlayerControls(ComponentContext context, PlayerActions player, PlayerSettings settings) {
        this.context = context;
        actor = context.actor();
        this.player = player;
        this.settings = settings;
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
        walk.set(player.axis("moveRight"), 0, player.axis("moveBack"));
        float length = walk.length();
        if (length > 0 || steering) {
            body.setWalk(walk.mul(settings.speed() / Math.max(1, length)));
        }
        steering = length > 0;
        if (player.wasPressed("jump") && body.ground().isPresent()) {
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
