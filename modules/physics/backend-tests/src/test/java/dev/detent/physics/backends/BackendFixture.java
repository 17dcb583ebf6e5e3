package dev.detent.physics.backends;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.physics.Physics;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A whole engine on a real backend. Its scenes are written with single quotes. */
final class BackendFixture implements AutoCloseable {
    static final String FLOOR = body("floor", "0, -1, 0", "'motion': 'static', 'box': [200, 2, 200]");
    static final String WEIGHTLESS = "'gravity': [0, 0, 0]";

    final Engine engine;
    final Physics physics;
    final List<String> heard = new ArrayList<>();
    private TickRegistry ticks;

    BackendFixture(String backend, String physicsKeys, String... actors) {
        this(Engine.builder().workers(0), backend, physicsKeys, actors);
    }

    BackendFixture(Engine.Builder builder, String backend, String physicsKeys, String... actors) {
        String scene = "{'format': 1, 'physics': {" + physicsKeys + "}, 'actors': [" + String.join(",", actors) + "]}";
        engine = start(
                builder.sceneText(scene.replace('\'', '"'), Path.of("game.json"))
                        .plugin("test", context -> ticks = context.ticks()),
                backend);
        physics = engine.service(Physics.class);
    }

    static Engine start(Engine.Builder builder, String backend) {
        try {
            return builder.setting("physics", "backend", Data.of(backend)).build();
        } catch (InputException e) {
            assumeFalse(e.getMessage().contains("is unavailable"), e.getMessage());
            throw e;
        }
    }

    static String body(String name, String position, String keys, String... others) {
        return actor(
                name,
                position,
                "{'type': 'body', " + keys + "}" + (others.length > 0 ? "," : "") + String.join(",", others));
    }

    static String actor(String name, String position, String components) {
        return "{'name': '" + name + "', 'position': [" + position + "], 'components': [" + components + "]}";
    }

    Actor actor(String name) {
        return engine.world().findActor(name).orElseThrow();
    }

    Body body(String name) {
        return actor(name).findComponent(Body.class).orElseThrow();
    }

    Vector3f at(String name) {
        return actor(name).position(new Vector3f());
    }

    Vector3f velocity(String name) {
        return body(name).velocity(new Vector3f());
    }

    /** Notes a body's events in {@link #heard}, as "own+other" and "own-other". */
    void listen(String name) {
        body(name).addContactListener(new ContactListener() {
            @Override
            public void contactBegan(Contact contact) {
                heard.add(name + "+" + contact.otherActor().name());
            }

            @Override
            public void contactEnded(Contact contact) {
                heard.add(name + "-" + contact.otherActor().name());
            }
        });
    }

    void each(TickSpec spec, TickFunction function) {
        ticks.register(spec, function);
    }

    void once(TickGroup group, Runnable action) {
        ticks.register(TickSpec.in(group), tick -> {
            tick.self().unregister();
            action.run();
        });
    }

    void run(int frames) {
        engine.runFrames(frames, 60);
    }

    @Override
    public void close() {
        engine.close();
    }
}
