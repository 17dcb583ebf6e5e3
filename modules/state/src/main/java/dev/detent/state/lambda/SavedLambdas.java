package dev.detent.state.lambda;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a serializable lambda or method reference as a {@link LambdaName} and its captured values, and makes it
 * again. It calls the two methods that the compiler and the JVM generate for serialization, and uses no object stream.
 * Every failure is an {@link IllegalArgumentException} whose message names the lambda. For the game thread.
 *
 * <p>javac names a serializable lambda after its enclosing method, its interface and the variables that it captures,
 * and numbers those for which all that is the same: a <i>family</i>. The number changes when a build adds, removes or
 * moves a member. So a lambda is found by its code, in its family or else anywhere in its class, where it may have
 * become a method that a reference names. Failing that, the one lambda of its family is taken for an edit of it, if the
 * saved one was alone too and their {@link LambdaTraits} agree.
 */
public final class SavedLambdas {
    private final Consumer<Class<?>> opener;
    private final UnaryOperator<String> oldNames;
    private final Map<Class<?>, Method> describers = new IdentityHashMap<>();
    private final Map<Class<?>, LambdaName> names = new IdentityHashMap<>();
    private final Map<Class<?>, LambdaBodies> bodies = new IdentityHashMap<>();
    private final Map<Class<?>, LambdaBodies> bodiesWithOldNames = new IdentityHashMap<>();

    /** {@code opener} opens a class's package to this module, if it can. */
    public SavedLambdas(Consumer<Class<?>> opener) {
        this(opener, UnaryOperator.identity());
    }

    /** {@code oldNames} gives the classes in a text the names that they had in an earlier build. */
    public SavedLambdas(Consumer<Class<?>> opener, UnaryOperator<String> oldNames) {
        this.opener = opener;
        this.oldNames = oldNames;
    }

    /** Whether it is the class of a lambda or method reference, serializable or not. */
    public static boolean isLambda(Class<?> type) {
        return type.isHidden() && type.isSynthetic() && type.getName().contains("$$Lambda");
    }

    /** Whether {@link #nameOf} and {@link #capturedBy} take objects of this class. */
    public static boolean isSerializableLambda(Class<?> type) {
        return isLambda(type) && Serializable.class.isAssignableFrom(type);
    }

    /** The name of a serializable lambda. All instances of a class give the same object. */
    public LambdaName nameOf(Object lambda) {
        LambdaName name = names.get(lambda.getClass());
        if (name == null) {
            name = describe(lambda);
            requireLoadable(name, lambda);
            names.put(lambda.getClass(), name);
        }
        return name;
    }

    /** The values that a serializable lambda has captured, with primitives boxed. */
    public List<@Nullable Object> capturedBy(Object lambda) {
        SerializedLambda form = formOf(lambda);
        List<@Nullable Object> captured = new ArrayList<>(form.getCapturedArgCount());
        for (int i = 0; i < form.getCapturedArgCount(); i++) {
            captured.add(form.getCapturedArg(i));
        }
        return captured;
    }

    /** Whether a serializable lambda of this build is the saved one. */
    public boolean isSame(LambdaName saved, Object lambda) {
        LambdaName own = nameOf(lambda);
        if (own.equals(saved)) {
            return true;
        }
        return own.methodClass().equals(saved.methodClass())
                && own.methodSignature().equals(saved.methodSignature())
                && (saved.familySize() == 0
                        ? own.method().equals(saved.method())
                        : methodsInThisBuild(saved, capturingClassOf(lambda)).contains(own.method()));
    }

    /** Whether a serializable lambda has the place and the traits of a saved one, wherever the saved code is now. */
    public boolean looksLikeEdit(LambdaName saved, Object lambda) {
        LambdaName own = nameOf(lambda);
        return own.methodClass().equals(saved.methodClass())
                && editsOf(saved, bodiesOf(capturingClassOf(lambda))).contains(own.method());
    }

    /** The class whose code has made a serializable lambda. */
    private Class<?> capturingClassOf(Object lambda) {
        String name = formOf(lambda).getCapturingClass().replace('/', '.');
        try {
            return Class.forName(name, false, lambda.getClass().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("a lambda is in " + name + ", which cannot be found by name", e);
        }
    }

    /**
     * Finds a saved lambda in this build, without initialising any class.
     *
     * @param allowedClasses gives the class with a binary name, or null if there is none or a save may not use it
     */
    public LambdaFactory resolve(LambdaName name, Function<String, @Nullable Class<?>> allowedClasses) {
        Class<?> capturing = allowedClasses.apply(name.capturingClass());
        if (capturing == null) {
            throw missing(name, null);
        }
        try {
            Method deserializer = capturing.getDeclaredMethod("$deserializeLambda$", SerializedLambda.class);
            boolean numbered = isIn(name.methodClass(), capturing) && LambdaBodies.isNumbered(name.method());
            String method = numbered ? methodInThisBuild(name, capturing) : name.method();
            int kind =
                    LambdaBodies.isNumbered(method) || !numbered ? name.methodKind() : kindOf(method, name, capturing);
            return new LambdaFactory(this, name, accessible(deserializer), method, kind);
        } catch (NoSuchMethodException | ClassNotFoundException | TypeNotPresentException | LinkageError e) {
            throw missing(name, e);
        }
    }

    static IllegalArgumentException missing(LambdaName name, @Nullable Throwable cause) {
        return new IllegalArgumentException("this build of the game does not have " + name, cause);
    }

    private String methodInThisBuild(LambdaName name, Class<?> capturing) {
        // Lambdas with the same code do the same. The one with the saved number is preferred.
        return methodsInThisBuild(name, capturing).stream()
                .min(Comparator.comparing(method -> !method.equals(name.method())))
                .orElseThrow(() -> bodiesOf(capturing).familyOf(name.method()).isEmpty()
                        ? missing(name, null)
                        : new IllegalArgumentException("this build of the game has changed or removed " + name
                                + ", and no lambda of that method is clearly an edit of it"));
    }

    /** The kind of the reference to the method that a lambda has become. */
    private int kindOf(String method, LambdaName name, Class<?> capturing) {
        return bodiesOf(capturing).sites().like(name).stream()
                .filter(target -> target.method().name().equals(method))
                .mapToInt(ClassFile.LambdaTarget::kind)
                .findFirst()
                .orElse(name.methodKind());
    }

    private List<String> methodsInThisBuild(LambdaName name, Class<?> capturing) {
        LambdaBodies now = bodiesOf(capturing);
        LambdaBodies before = bodiesWithOldNames.computeIfAbsent(capturing, type -> now.withClassNames(oldNames));
        List<String> found =
                unchanged(name, Stream.of(now, before).flatMap(all -> all.familyOf(name.method()).stream()));
        if (found.isEmpty()) {
            found = unchanged(
                    name,
                    now.sites().like(name).stream()
                            .map(ClassFile.LambdaTarget::method)
                            .flatMap(method -> Stream.of(now, before)
                                    .flatMap(all -> Stream.ofNullable(all.find(method.name(), method.signature())))));
        }
        return found.isEmpty() ? editsOf(name, now) : found;
    }

    private static List<String> unchanged(LambdaName name, Stream<LambdaBodies.Body> bodies) {
        return bodies.filter(
                        body -> body.signature().equals(name.methodSignature()) && body.checksum() == name.checksum())
                .map(LambdaBodies.Body::method)
                .toList();
    }

    /** At most one. It does most of what the saved one did, or else is used in the same way and no other does that. */
    private static List<String> editsOf(LambdaName name, LambdaBodies now) {
        List<LambdaBodies.Body> family = now.familyOf(name.method());
        if (name.familySize() != 1
                || family.size() != 1
                || !family.get(0).signature().equals(name.methodSignature())) {
            return List.of();
        }
        String method = family.get(0).method();
        LambdaTraits saved = LambdaTraits.of(name.traits());
        LambdaTraits own = now.sites().traitsOf(method, name.methodSignature());
        boolean edited = own.keepsMostEffectsOf(saved)
                || (own.site().equals(saved.site())
                        && now.sites().like(name).stream()
                                .map(other ->
                                        now.sites().traitsOf(other.method().name(), name.methodSignature()))
                                .noneMatch(other -> other.keepsMostEffectsOf(saved)));
        return edited ? List.of(method) : List.of();
    }

    /** Compilers have faults in the code that makes lambdas again, which must not show only when a save is opened. */
    private void requireLoadable(LambdaName name, Object lambda) {
        Class<?> capturing = capturingClassOf(lambda);
        try {
            resolve(name, any -> capturing).make(capturedBy(lambda));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    name + " could not be loaded as it is compiled; write it as a lambda, or as a class", e);
        }
    }

    private LambdaName describe(Object lambda) {
        SerializedLambda form = formOf(lambda);
        Class<?> capturing = capturingClassOf(lambda);
        String method = form.getImplMethodName();
        List<LambdaBodies.Body> family = isIn(form.getImplClass(), capturing) && LambdaBodies.isNumbered(method)
                ? bodiesOf(capturing).familyOf(method)
                : List.of();
        long checksum = family.stream()
                .filter(body -> body.method().equals(method) && body.signature().equals(form.getImplMethodSignature()))
                .mapToLong(LambdaBodies.Body::checksum)
                .findFirst()
                .orElse(0);
        return new LambdaName(
                capturing.getName(),
                form.getFunctionalInterfaceClass(),
                form.getFunctionalInterfaceMethodName(),
                form.getFunctionalInterfaceMethodSignature(),
                form.getImplMethodKind(),
                form.getImplClass(),
                method,
                form.getImplMethodSignature(),
                form.getInstantiatedMethodType(),
                form.getCapturedArgCount(),
                family.size(),
                checksum,
                family.isEmpty()
                        ? ""
                        : bodiesOf(capturing)
                                .sites()
                                .traitsOf(method, form.getImplMethodSignature())
                                .text());
    }

    @Nullable
    SerializedLambda formIfOpen(Object lambda) {
        Class<?> type = lambda.getClass();
        opener.accept(type);
        return type.getModule().isOpen(type.getPackageName(), SavedLambdas.class.getModule()) ? formOf(lambda) : null;
    }

    SerializedLambda formOf(Object lambda) {
        try {
            Method describer = describers.get(lambda.getClass());
            if (describer == null) {
                describer = accessible(lambda.getClass().getDeclaredMethod("writeReplace"));
                describers.put(lambda.getClass(), describer);
            }
            return (SerializedLambda) requireNonNull(describer.invoke(lambda));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "a lambda in " + lambda.getClass().getNestHost().getName() + " is not serializable", e);
        }
    }

    private LambdaBodies bodiesOf(Class<?> capturing) {
        return bodies.computeIfAbsent(capturing, LambdaBodies::of);
    }

    private static boolean isIn(String internalName, Class<?> type) {
        return internalName.replace('/', '.').equals(type.getName());
    }

    private Method accessible(Method method) {
        Class<?> type = method.getDeclaringClass();
        opener.accept(type);
        if (!method.trySetAccessible()) {
            throw new IllegalArgumentException(
                    "the lambdas of " + type.getNestHost().getName()
                            + " cannot be read; add \"opens " + type.getPackageName() + ";\" to the module "
                            + type.getModule().getName());
        }
        return method;
    }
}
