package dev.detent.testkit;

import dev.detent.testkit.determinism.DeterministicTestRun;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Supplies an {@link Engines} parameter to tests and their {@code BeforeEach} and {@code AfterEach} methods, closes its
 * engines after each test, and runs a {@link DeterministicTest}. Use it with {@code ExtendWith}. Safe on any thread.
 */
public final class DetentExtension
        implements ParameterResolver, AfterEachCallback, TestTemplateInvocationContextProvider {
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
        return store(context).getOrComputeIfAbsent(Engines.class, type -> new Engines(null), Engines.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Engines engines = store(context).remove(Engines.class, Engines.class);
        if (engines != null) {
            engines.finish(context.getExecutionException().isEmpty());
        }
    }

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), DeterministicTest.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        DeterministicTest test = AnnotationSupport.findAnnotation(context.getTestMethod(), DeterministicTest.class)
                .orElseThrow();
        return DeterministicTestRun.series(test.workers(), test.seeds()).stream()
                .map(Invocation::new);
    }

    private static ExtensionContext.Store store(ExtensionContext context) {
        return context.getStore(ExtensionContext.Namespace.create(DetentExtension.class));
    }

    private record Invocation(DeterministicTestRun run) implements TestTemplateInvocationContext, BeforeEachCallback {
        @Override
        public String getDisplayName(int index) {
            return run.toString();
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public void beforeEach(ExtensionContext context) {
            run.start();
            store(context).put(Engines.class, new Engines(run));
        }
    }
}
