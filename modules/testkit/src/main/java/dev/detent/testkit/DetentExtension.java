package dev.detent.testkit;

import dev.detent.testkit.determinism.DeterministicTestRun;
import dev.detent.testkit.determinism.EngineWatcher;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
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
import org.junit.platform.commons.support.HierarchyTraversalMode;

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
        return store(context)
                .getOrComputeIfAbsent(
                        Engines.class, type -> new Engines(null, context.getRequiredTestClass()), Engines.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        DeterministicTestRun run = store(context).remove(DeterministicTestRun.class, DeterministicTestRun.class);
        try {
            if (run != null) {
                run.finish(context.getExecutionException().isEmpty());
            }
        } finally {
            closeEngines(context);
        }
        if (run != null && context.getExecutionException().isPresent()) {
            run.traceDifference(watcher -> runAgain(context, watcher));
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
        return DeterministicTestRun.series(test.workers(), test.seeds(), test.allState(), test.rollback()).stream()
                .map(Invocation::new);
    }

    private static void runAgain(ExtensionContext context, EngineWatcher watcher) {
        store(context).put(Engines.class, new Engines(watcher, context.getRequiredTestClass()));
        List<Object> instances =
                new ArrayList<>(context.getRequiredTestInstances().getAllInstances());
        quietly(() -> {
            instances.forEach(
                    instance -> invokeAll(context, instance, BeforeEach.class, HierarchyTraversalMode.TOP_DOWN));
            context.getExecutableInvoker().invoke(context.getRequiredTestMethod(), context.getRequiredTestInstance());
        });
        Collections.reverse(instances);
        instances.forEach(instance ->
                quietly(() -> invokeAll(context, instance, AfterEach.class, HierarchyTraversalMode.BOTTOM_UP)));
        quietly(() -> closeEngines(context));
    }

    private static void invokeAll(
            ExtensionContext context, Object instance, Class<? extends Annotation> kind, HierarchyTraversalMode order) {
        for (Method method : AnnotationSupport.findAnnotatedMethods(instance.getClass(), kind, order)) {
            context.getExecutableInvoker().invoke(method, instance);
        }
    }

    private static void quietly(Runnable part) {
        try {
            part.run();
        } catch (Exception | Error expected) {
            // The test has failed already, and a run that traces the failure is stopped by an error.
        }
    }

    private static void closeEngines(ExtensionContext context) {
        Engines engines = store(context).remove(Engines.class, Engines.class);
        if (engines != null) {
            engines.closeAll();
        }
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
            store(context).put(DeterministicTestRun.class, run);
            store(context).put(Engines.class, new Engines(run, context.getRequiredTestClass()));
        }
    }
}
