package dev.detent.testkit;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies an {@link Engines} parameter to tests and their {@code BeforeEach} and {@code AfterEach} methods, and closes
 * its engines after each test. Use it with {@code ExtendWith}. Safe on any thread.
 */
public final class DetentExtension implements ParameterResolver, AfterEachCallback {
    /** For JUnit. */
    public DetentExtension() {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType().equals(Engines.class);
    }

    @Override
    public Engines resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "Engines belong to one test: take them in the test method or in a @BeforeEach method.");
        }
        return store(context).getOrComputeIfAbsent(Engines.class, type -> new Engines(), Engines.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Engines engines = store(context).remove(Engines.class, Engines.class);
        if (engines != null) {
            engines.closeAll();
        }
    }

    private static ExtensionContext.Store store(ExtensionContext context) {
        return context.getStore(ExtensionContext.Namespace.create(DetentExtension.class));
    }
}
