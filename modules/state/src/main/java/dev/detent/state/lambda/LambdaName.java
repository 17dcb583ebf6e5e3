package dev.detent.state.lambda;

import java.lang.invoke.SerializedLambda;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says which lambda or method reference is meant, in any process and in later builds. Apart from the last three, the
 * components are those of {@link SerializedLambda}.
 *
 * @param capturingClass the binary name of the class whose code makes the lambda
 * @param familySize how many lambdas of that class have this one's name but for its number; 0 for a method reference
 * @param checksum of the lambda's code, which tells it from the others of its family; 0 for a method reference
 * @param traits tell an edit of the lambda from another one; empty for a method reference
 */
public record LambdaName(
        String capturingClass,
        String functionalInterface,
        String interfaceMethod,
        String interfaceSignature,
        int methodKind,
        String methodClass,
        String method,
        String methodSignature,
        String instantiatedSignature,
        int capturedCount,
        int familySize,
        long checksum,
        String traits) {
    private static final int PARTS = 13;
    private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("L([^;]*+);?");

    /**
     * The opposite of {@link #parts}.
     *
     * @throws IllegalArgumentException if they are not the parts of a name
     */
    public static LambdaName of(List<String> parts) {
        if (parts.size() != PARTS) {
            throw new IllegalArgumentException("the name of a lambda has " + parts.size() + " parts, not " + PARTS);
        }
        return new LambdaName(
                parts.get(0),
                parts.get(1),
                parts.get(2),
                parts.get(3),
                Integer.parseInt(parts.get(4)),
                parts.get(5),
                parts.get(6),
                parts.get(7),
                parts.get(8),
                Integer.parseInt(parts.get(9)),
                Integer.parseInt(parts.get(10)),
                Long.parseLong(parts.get(11)),
                parts.get(12));
    }

    /** The components as text. Their order is part of the format of saves. */
    public List<String> parts() {
        return List.of(
                capturingClass,
                functionalInterface,
                interfaceMethod,
                interfaceSignature,
                Integer.toString(methodKind),
                methodClass,
                method,
                methodSignature,
                instantiatedSignature,
                Integer.toString(capturedCount),
                Integer.toString(familySize),
                Long.toString(checksum),
                traits);
    }

    /** The binary names of the classes that it needs, apart from those in its code. */
    public List<String> classNames() {
        return Stream.concat(
                        Stream.of(capturingClass, methodClass, functionalInterface),
                        CLASS_IN_SIGNATURE
                                .matcher(methodSignature + instantiatedSignature)
                                .results()
                                .map(found -> found.group(1)))
                .map(name -> name.replace('/', '.'))
                .toList();
    }

    /** What a game calls it in a migration: "acme.Door.begin#5f0c21aa" or "acme.Door::open". It never changes. */
    public String shortName() {
        if (familySize == 0) {
            return methodClass.replace('/', '.') + "::" + (method.equals("<init>") ? "new" : method);
        }
        return enclosingMethod() + "#" + Long.toHexString(checksum);
    }

    /** For error messages: "the lambda in acme.Door.begin (lambda$begin$1f3a$2)". */
    @Override
    public String toString() {
        return familySize == 0
                ? "the method reference " + shortName() + " in " + capturingClass
                : "the lambda in " + enclosingMethod() + " (" + method + ")";
    }

    private String enclosingMethod() {
        String[] words = method.split("\\$", -1);
        return capturingClass + (words.length > 3 && words[0].equals("lambda") ? "." + words[1] : "");
    }
}
