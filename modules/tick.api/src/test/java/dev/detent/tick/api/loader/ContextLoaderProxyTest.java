package dev.detent.tick.api.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class ContextLoaderProxyTest {
    private final ClassLoader usual = Thread.currentThread().getContextClassLoader();

    @Test
    void anUncheckedExceptionPassesUnchangedAndTheLoaderIsPutBack() {
        RuntimeException refusal = new IllegalArgumentException();

        assertThatThrownBy(throwing(refusal)::call).isSameAs(refusal);
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(usual);
    }

    @Test
    void aCheckedOneKeepsItsMessage() {
        IOException cause = new IOException("no device");

        assertThatThrownBy(throwing(cause)::call)
                .hasMessage("java.io.IOException: no device")
                .hasCause(cause);
    }

    private static Callable<?> throwing(Exception failure) {
        Object outside =
                Proxy.newProxyInstance(new PluginLoader(), new Class<?>[] {Callable.class}, (proxy, method, none) -> {
                    throw failure;
                });
        return ContextLoader.wrap(Callable.class, (Callable<?>) outside);
    }

    private static final class PluginLoader extends ClassLoader implements ContextLoader.OfPlugin {}
}
