package dev.detent.packager.lambdas;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class for one call site: a field for each captured value, a factory, and the interface's method. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "lambda$create";
    private static final String ONLY = "only";

    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;
    private final Method constructor;

    LambdaClass(String name, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** Serialisable lambdas, those with further interfaces, and special calls are left to the JVM. */
    static boolean canStandFor(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory")
                && ((Handle) site.bsmArgs[1]).getTag() != Opcodes.H_INVOKESPECIAL;
    }

    String name() {
        return self.getInternalName();
    }

    MethodInsnNode factoryCall() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, name(), FACTORY, site.desc);
    }

    byte[] bytes(int version, String nestHost) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
        writer.visit(version, access, name(), null, OBJECT.getInternalName(), interfaces);
        writer.visitNestHost(nestHost);
        writeConstructor(writer);
        writeFactory(writer);
        writeCall(writer);
        return writer.toByteArray();
    }

    private void writeConstructor(ClassWriter writer) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, writer);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            writer.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, field(i), captured[i]);
        }
        end(code);
    }

    /** A lambda that captures nothing is one object, as the JVM's is, so that no frame allocates it. */
    private void writeFactory(ClassWriter writer) {
        GeneratorAdapter factory = staticMethod(new Method(FACTORY, site.desc), writer);
        if (captured.length == 0) {
            int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
            writer.visitField(access, ONLY, self.getDescriptor(), null, null);
            GeneratorAdapter initialiser = staticMethod(Method.getMethod("void <clinit>()"), writer);
            construct(initialiser);
            initialiser.putStatic(self, ONLY, self);
            end(initialiser);
            factory.getStatic(self, ONLY, self);
        } else {
            construct(factory);
        }
        end(factory);
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    private void writeCall(ClassWriter writer) {
        Type erased = (Type) site.bsmArgs[0];
        Target target = new Target((Handle) site.bsmArgs[1]);
        Type[] declared = ((Type) site.bsmArgs[2]).getArgumentTypes();
        Method method = new Method(site.name, erased.getDescriptor());
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, writer);
        target.prepare(code);
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, field(i), captured[i]);
        }
        for (int i = 0; i < declared.length; i++) {
            code.loadArg(i);
            Conversions.convert(code, erased.getArgumentTypes()[i], declared[i]);
            Conversions.convert(code, declared[i], target.parameter(captured.length + i));
        }
        target.call(code);
        Conversions.convert(code, target.result(), erased.getReturnType());
        end(code);
    }

    private static GeneratorAdapter staticMethod(Method method, ClassWriter writer) {
        return new GeneratorAdapter(Opcodes.ACC_STATIC, method, null, null, writer);
    }

    private static void end(GeneratorAdapter code) {
        code.returnValue();
        code.endMethod();
    }

    private static String field(int index) {
        return "captured" + index;
    }
}
