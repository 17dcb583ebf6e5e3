package acme.lookup;

import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** Looks for its providers as libraries do, through the context class loader, and notes what it found where. */
public final class Library {
    static final Set<String> FOUND = new ConcurrentSkipListSet<>();

    private Library() {}

    static void use(String place) {
        FOUND.add(place + "="
                + ServiceLoader.load(Codec.class).findFirst().map(Codec::name).orElse("nothing"));
    }

    public interface Codec {
        String name();
    }

    public static final class OwnCodec implements Codec {
        @Override
        public String name() {
            return "codec-a";
        }
    }
}
