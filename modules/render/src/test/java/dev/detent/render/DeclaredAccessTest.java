package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a function must declare in order to change what is drawn. */
class DeclaredAccessTest extends SceneFixture {
    private Runnable action;

    @ParameterizedTest
    @ValueSource(strings = {"Appearance.setColor", "Appearance.setVisible", "Camera.activate", "Hud.text"})
    void aParallelFunctionIsToldToDeferTheCall(String call) {
        start(TickAccess.ownFields().writes(Appearance.class, Camera.class, Hud.class), call);

        assertThatThrownBy(() -> engine.runFrames(1, 60)).hasMessageContainingAll(call, "TickContext.defer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Appearance.setColor", "Appearance.setVisible", "Camera.activate", "Hud.text"})
    void anUndeclaredChangeNamesTheMissingDeclaration(String call) {
        start(TickAccess.ownFields().onGameThread(), call);

        assertThatThrownBy(() -> engine.runFrames(1, 60))
                .hasMessageContainingAll(call, "writes(" + call.substring(0, call.indexOf('.')) + ".class)");
    }

    @Test
    void aDeclaredChangeIsMade() {
        start(TickAccess.ownFields().writes(Appearance.class).onGameThread(), "Appearance.setVisible");

        engine.runFrames(1, 60);

        assertThat(snapshot().batches()).isEmpty();
    }

    private void start(TickAccess access, String call) {
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS).declaring(access);
        engine = scene("able", "{'name': 'a', " + BOX + "}, {'name': 'eye', 'components': [{'type': 'camera'}]}")
                .plugin("test", context -> context.ticks().register(spec, tick -> action.run()))
                .checkAccess(true)
                .build();
        Appearance mesh = actor("a").component(Appearance.class);
        Hud hud = engine.service(Hud.class);
        action = switch (call) {
            case "Appearance.setColor" -> () -> mesh.setColor(0);
            case "Appearance.setVisible" -> () -> mesh.setVisible(false);
            case "Camera.activate" -> actor("eye").component(Camera.class)::activate;
            default -> () -> hud.text(0, 0, "a", 1, 0);
        };
    }
}
