package dev.detent.state.lambda;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes instances of one saved lambda in this build of the game. Get it from {@link SavedLambdas#resolve}. */
public final class LambdaFactory {
    private final SavedLambdas lambdas;
    private final LambdaName name;
    private final Method deserializer;
    /** The method of this build, whose number may differ from the saved one's. */
    private final String method;

    private final int methodKind;

    private final Class<?> functionalInterface;
    private final List<Class<?>> capturedTypes;

    LambdaFactory(SavedLambdas lambdas, LambdaName name, Method deserializer, String method, int methodKind)
            throws ClassNotFoundException {
        this.lambdas = lambdas;
        this.name = name;
        this.deserializer = deserializer;
        this.method = method;
        this.methodKind = methodKind;
        ClassLoader loader = deserializer.getDeclaringClass().getClassLoader();
        functionalInterface = Class.forName(name.functionalInterface().replace('/', '.'), false, loader);
        List<Class<?>> arguments = new ArrayList<>();
        if (hasReceiver()) {
            arguments.add(Class.forName(name.methodClass().replace('/', '.'), false, loader));
        }
        arguments.addAll(MethodType.fromMethodDescriptorString(name.methodSignature(), loader)
                .parameterList());
        if (name.capturedCount() < 0 || name.capturedCount() > arguments.size()) {
            throw new IllegalArgumentException(name + " cannot capture " + name.capturedCount() + " values");
        }
        capturedTypes = List.copyOf(arguments.subList(0, name.capturedCount()));
    }

    /** The interface that the lambda implements, besides perhaps marker interfaces. */
    public Class<?> functionalInterface() {
        return functionalInterface;
    }

    /** The declared types of the captured values, which may be primitive. */
    public List<Class<?>> capturedTypes() {
        return capturedTypes;
    }

    /**
     * Makes the lambda. It only keeps the values, so they may be objects whose fields are filled later.
     *
     * @param captured the values, with primitives boxed
     * @throws IllegalArgumentException if this build does not have the lambda, or the values do not fit it
     */
    public Object make(List<? extends @Nullable Object> captured) {
        if (!takes(captured)) {
            throw new IllegalArgumentException("the saved values do not fit " + name);
        }
        SerializedLambda form = new SerializedLambda(
                deserializer.getDeclaringClass(),
                name.functionalInterface(),
                name.interfaceMethod(),
                name.interfaceSignature(),
                methodKind,
                name.methodClass(),
                method,
                name.methodSignature(),
                name.instantiatedSignature(),
                captured.toArray());
        Object lambda;
        try {
            lambda = requireNonNull(deserializer.invoke(null, form));
        } catch (InvocationTargetException | IllegalAccessException | LinkageError e) {
            throw SavedLambdas.missing(name, e);
        }
        // Of two references to one method, javac makes the first, with its types and its constant receiver.
        SerializedLambda made = lambdas.formOf(lambda);
        if (!made.getInstantiatedMethodType().equals(name.instantiatedSignature())
                || made.getCapturedArgCount() != captured.size()
                || (hasReceiver()
                        && !captured.isEmpty()
                        && made.getCapturedArg(0) instanceof String text
                        && !text.equals(captured.get(0)))) {
            throw new IllegalArgumentException(name + " cannot be told from another one; write one as a lambda");
        }
        return lambda;
    }

    /** Whether the lambda could have captured these values. */
    public boolean takes(List<? extends @Nullable Object> captured) {
        boolean fit = captured.size() == capturedTypes.size();
        for (int i = 0; fit && i < captured.size(); i++) {
            Object value = captured.get(i);
            Class<?> type = capturedTypes.get(i);
            fit = value == null
                    ? !type.isPrimitive() && !(i == 0 && hasReceiver())
                    : MethodType.methodType(type).wrap().returnType().isInstance(value);
        }
        return fit;
    }

    private boolean hasReceiver() {
        return name.methodKind() != MethodHandleInfo.REF_invokeStatic
                && name.methodKind() != MethodHandleInfo.REF_newInvokeSpecial;
    }
}
