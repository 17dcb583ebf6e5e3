package acme.bumper;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** Its components report each contact, with the name of the context class loader, which is a plugin's id. */
public final class BumperType extends SimpleComponentType {
    public BumperType() {
        super("bumper-a", Bumper.class);
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return context -> new Bumper();
    }

    private static final class Bumper implements Component, ContactListener {
        @Override
        public void contactBegan(Contact contact) {
            BumperPlugin.context.warn("contact in " + Thread.currentThread().getContextClassLoader().getName());
        }
    }
}
