import dev.detent.engine.Engine;
import java.nio.file.Path;
import org.joml.Vector3f;

public final class Embed {
    public static void main(String[] arguments) {
        try (Engine engine = Engine.builder().scene(Path.of("drop.json")).build()) {
            engine.runFrames(300, 60);
            Vector3f ball = engine.world().actor("ball").position(new Vector3f());
            System.out.println("The ball rests at " + Math.round(100 * ball.y) + " cm.");
            System.out.println("The state's hash is " + engine.stateHash() + ".");
        }
    }
}
