package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ContactListenersTest {
    private final EngineFixture fixture = new EngineFixture(EngineFixture.WEIGHTLESS + "'actors': ["
            + EngineFixture.actor("a", "", "") + "," + EngineFixture.actor("b", "", "") + "]");
    private final Body body = fixture.body("a");
    private final List<Integer> heard = new ArrayList<>();
    private long comparisons;

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void addingCallingAndRemovingManyListenersTakesLinearWork() {
        int count = 10_000;
        IntStream.range(0, count).forEach(i -> body.addContactListener(new Numbered(i)));
        touch();
        IntStream.range(0, count).forEach(i -> body.removeContactListener(new Numbered(i)));
        touch();

        assertThat(heard).isEqualTo(IntStream.range(0, count).boxed().toList());
        assertThat(comparisons).isLessThan(10L * count);
    }

    @Test
    void aListenerThatIsAddedOrRemovedDuringAnEventDoesNotHearIt() {
        body.addContactListener(contact -> {
            body.removeContactListener(new Numbered(1));
            body.addContactListener(new Numbered(3));
        });
        IntStream.of(1, 2, 2).forEach(i -> body.addContactListener(new Numbered(i)));
        touch();

        assertThat(heard).containsExactly(2);
    }

    @Test
    void aListenerWhoseHashCodeChangesIsCalledOnceAndCanBeRemoved() {
        record Log(List<Contact> contacts) implements ContactListener {
            @Override
            public void contactBegan(Contact contact) {
                contacts.add(contact);
            }
        }
        Log log = new Log(new ArrayList<>());
        body.addContactListener(log);
        touch();
        body.addContactListener(log);
        touch();
        body.removeContactListener(log);
        touch();

        assertThat(log.contacts()).hasSize(2);
    }

    @Test
    void physicsIsNotBlamedForAListenerThatThrows() {
        body.addContactListener(contact -> {
            throw new ArithmeticException();
        });

        assertThatThrownBy(this::touch)
                .isInstanceOfSatisfying(
                        TickFailedException.class,
                        failure -> assertThat(failure.owner()).isEmpty());
    }

    private void touch() {
        fixture.backend().duringStep = report -> {
            report.contactBegan(new BodyId(0, 0), new BodyId(1, 0), new Vector3f(), new Vector3f(0, 1, 0));
            report.separated(new BodyId(0, 0), new BodyId(1, 0));
        };
        fixture.run(1);
    }

    private final class Numbered implements ContactListener {
        private final int number;

        Numbered(int number) {
            this.number = number;
        }

        @Override
        public void contactBegan(Contact contact) {
            heard.add(number);
        }

        @Override
        public boolean equals(Object other) {
            comparisons++;
            return other instanceof Numbered numbered && numbered.number == number;
        }

        @Override
        public int hashCode() {
            return number;
        }
    }
}
