package dev.detent.physics.body;

import dev.detent.physics.Body;
import dev.detent.physics.Contact;
import dev.detent.physics.step.Touch;
import dev.detent.physics.step.Touches;
import dev.detent.plugin.Data;
import org.joml.Vector3f;

/** A touch, seen from one of its sides. */
record LiveContact(Touch touch, boolean fromFirst) implements Contact {
    /**
     * Tells both sides of an event. A begin is passed over if either actor is dead already, but one side's listener
     * cannot keep it from the other by destroying its own actor. An end goes to those who heard of the begin.
     */
    static void tell(Touches.Event event) {
        Touch touch = event.touch();
        LiveBody first = (LiveBody) touch.first.body;
        LiveBody second = (LiveBody) touch.second.body;
        boolean began = event.began();
        if (began && !(first.actor().isAlive() && second.actor().isAlive())) {
            return;
        }
        if (touch.firstTold != began && (!began || first.audience.isWatched())) {
            touch.firstTold = began;
            first.audience.tell(new LiveContact(touch, true), began);
        }
        if (touch.secondTold != began && (!began || second.audience.isWatched())) {
            touch.secondTold = began;
            second.audience.tell(new LiveContact(touch, false), began);
        }
    }

    @Override
    public Body body() {
        return (fromFirst ? touch.first : touch.second).body;
    }

    @Override
    public Body other() {
        return (fromFirst ? touch.second : touch.first).body;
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
}
