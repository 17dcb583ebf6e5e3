package dev.detent.physics.published;

import dev.detent.physics.Body;
import dev.detent.physics.Contact;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import org.joml.Vector3f;

/** A touch as the listeners of one of its two bodies see it. */
public record PublishedContact(TrackedTouch touch, boolean fromFirst) implements Contact, Stateful {
    public static SavedType<PublishedContact> savedType() {
        return SavedType.of(
                "physics.contact",
                PublishedContact.class,
                (out, contact) -> {
                    out.object("touch", contact.touch);
                    out.flag("fromFirst", contact.fromFirst);
                },
                in -> new PublishedContact(in.object("touch", TrackedTouch.class), in.flag("fromFirst")));
    }

    @Override
    public Body body() {
        return (fromFirst ? touch.first : touch.second).component;
    }

    @Override
    public Body other() {
        return (fromFirst ? touch.second : touch.first).component;
    }

    @Override
    public boolean isTrigger() {
        return body().spec().isTrigger() || other().spec().isTrigger();
    }

    @Override
    public Vector3f point(Vector3f dest) {
        return dest.set(touch.point);
    }

    @Override
    public Vector3f normal(Vector3f dest) {
        return fromFirst ? dest.set(touch.normal) : touch.normal.negate(dest);
    }

    @Override
    public float approachSpeed() {
        return touch.approachSpeed;
    }

    @Override
    public String toString() {
        return "contact of " + Data.of(body().actor().name()) + " with "
                + Data.of(otherActor().name());
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.value("body", body());
        visitor.value("other", other());
        visitor.value("point", touch.point);
        visitor.value("normal", touch.normal);
        visitor.number("approachSpeed", touch.approachSpeed);
    }
}
