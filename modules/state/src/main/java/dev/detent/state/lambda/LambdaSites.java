package dev.detent.state.lambda;

import java.lang.invoke.MethodHandleInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The places at which one class makes its lambdas and method references. */
final class LambdaSites {
    static final int MOST_EFFECTS = 64;

    private static final String DESERIALIZER = "$deserializeLambda$";
    private static final int GETSTATIC = 178;
    private static final int PUTSTATIC = 179;
    private static final int GETFIELD = 180;
    private static final int PUTFIELD = 181;
    private static final int INVOKEDYNAMIC = 186;

    private final ClassFile file;
    private final Set<ClassFile.LambdaTarget> serializable = new LinkedHashSet<>();

    /** For a lambda's method, its {@link LambdaTraits#site}. */
    private final Map<String, String> neighbours = new HashMap<>();

    LambdaSites(ClassFile file) {
        this.file = file;
        file.methods().forEach(this::readSites);
    }

    /** The serializable ones of a saved lambda's class and interface that can take its captured values. */
    List<ClassFile.LambdaTarget> like(LambdaName saved) {
        return serializable.stream()
                .filter(target -> target.functionalInterface().equals(saved.functionalInterface())
                        && target.method().owner().equals(saved.methodClass())
                        && target.method().signature().equals(saved.methodSignature())
                        && isStatic(target.kind()) == isStatic(saved.methodKind()))
                .toList();
    }

    LambdaTraits traitsOf(String method, String signature) {
        List<String> effects = file.methods().stream()
                .filter(each -> each.name().equals(method) && each.signature().equals(signature))
                .flatMap(each -> LambdaBodies.usesIn(each).stream())
                .filter(use -> isOfMember(use) && use.opcode() != GETSTATIC && use.opcode() != GETFIELD)
                .map(use -> file.member(use.constant()))
                // Boxing and strings say nothing of what a lambda is for.
                .filter(member -> !member.owner().startsWith("java/lang/"))
                .map(ClassFile.Member::name)
                .distinct()
                .limit(MOST_EFFECTS)
                .toList();
        return new LambdaTraits(neighbours.getOrDefault(method, ""), effects);
    }

    private void readSites(ClassFile.Method method) {
        String before = "";
        List<String> waiting = new ArrayList<>();
        for (LambdaBodies.Use use : LambdaBodies.usesIn(method)) {
            ClassFile.LambdaTarget target = use.opcode() == INVOKEDYNAMIC ? file.lambdaTarget(use.constant()) : null;
            if (target != null && method.name().equals(DESERIALIZER)) {
                serializable.add(target);
            } else if (target != null) {
                waiting.add(target.method().name());
            } else if (isOfMember(use)) {
                String name = file.member(use.constant()).name();
                for (String lambda : waiting) {
                    // What precedes an assignment belongs to another statement.
                    neighbours.putIfAbsent(lambda, isAssignment(use) ? name : before + "/" + name);
                }
                waiting.clear();
                before = name;
            }
        }
    }

    private static boolean isOfMember(LambdaBodies.Use use) {
        return use.opcode() >= GETSTATIC && use.opcode() < INVOKEDYNAMIC;
    }

    private static boolean isAssignment(LambdaBodies.Use use) {
        return use.opcode() == PUTSTATIC || use.opcode() == PUTFIELD;
    }

    private static boolean isStatic(int kind) {
        return kind == MethodHandleInfo.REF_invokeStatic;
    }
}
