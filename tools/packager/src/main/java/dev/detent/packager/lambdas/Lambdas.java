package dev.detent.packager.lambdas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out the class that the JVM would make for each lambda and method reference. Linking one costs a cold JVM
 * several times what loading a class does, even from a class data archive, and a start meets hundreds.
 */
public final class Lambdas {
    private static final String SUFFIX = ".class";

    private Lambdas() {}

    /** The files of a jar, with the classes below a folder, such as {@code dev/detent/}, rewritten. */
    public static Map<String, byte[]> asClasses(Map<String, byte[]> jar, String folder) {
        Map<String, ClassNode> classes = new TreeMap<>();
        jar.forEach((path, bytes) -> {
            if (path.startsWith(folder) && path.endsWith(SUFFIX)) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, 0);
                classes.put(type.name, type);
            }
        });
        Map<String, byte[]> files = new TreeMap<>(jar);
        for (ClassNode type : classes.values()) {
            // As a member of the nest, the new class may call the private method that holds the lambda's body.
            ClassNode nest = type.nestHostClass == null ? type : requireNonNull(classes.get(type.nestHostClass));
            for (LambdaClass lambda : takeLambdas(type)) {
                nest.visitNestMember(lambda.name());
                files.put(lambda.name() + SUFFIX, lambda.bytes(type.version, nest.name));
            }
        }
        for (ClassNode type : classes.values()) {
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            files.put(type.name + SUFFIX, writer.toByteArray());
        }
        return files;
    }

    /** A factory takes and gives what its call site did, so the methods' stack frames stay right. */
    private static List<LambdaClass> takeLambdas(ClassNode type) {
        List<LambdaClass> lambdas = new ArrayList<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canStandFor(site)) {
                    // Profiles and plans know a lambda by the JVM's form of name.
                    LambdaClass lambda = new LambdaClass(type.name + "$$Lambda$" + lambdas.size(), site);
                    method.instructions.set(site, lambda.factoryCall());
                    lambdas.add(lambda);
                }
            }
        }
        return lambdas;
    }
}
