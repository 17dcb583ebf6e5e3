package acme.lookup;

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

public final class LookupType implements ComponentType {
    @Override
    public String name() {
        Library.use("name");
        return "codec-a";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return User.class;
    }

    @Override
    public Set<String> keys() {
        Library.use("keys");
        return Set.of();
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Library.use("read");
        return new ComponentFactory() {
            @Override
            public void check(ActorOutline actor) {
                Library.use("check");
            }

            @Override
            public Component create(ComponentContext context) {
                Library.use("create");
                context.onMoved(() -> Library.use("onMoved"));
                context.onDestroyed(() -> Library.use("onDestroyed"));
                return new User();
            }
        };
    }

    private static final class User implements Component, TickFunction {
        @Override
        public void begin() {
            Library.use("begin");
        }

        @Override
        public void tick(TickContext tick) {
            Library.use("tick");
        }

        @Override
        public Data save() {
            Library.use("save");
            return Data.of(1);
        }

        @Override
        public void restore(Data state) {
            Library.use("restore");
        }

        @Override
        public void end() {
            Library.use("end");
        }
    }
}
