package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassReader;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Handle;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Label;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.MethodVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Opcodes;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Type;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a class puts a lambda that is not serializable straight into a field, or into a field's collection or
 * array. ArchUnit shows a lambda only by what its body uses, so this reads the instructions.
 */
final class LambdaStores extends ClassVisitor {
    private static final Pattern ADDING = Pattern.compile("(add|offer)(First|Last)?|push|put(IfAbsent)?|set");

    private record FieldUse(String field, int line) {}

    private final Set<FieldUse> assignments = new HashSet<>();

    /** The reads of fields that then get an element, with the interfaces of those elements. */
    private final Map<FieldUse, Set<String>> additions = new HashMap<>();

    private LambdaStores() {
        super(Opcodes.ASM9);
    }

    static LambdaStores in(JavaClass type, CheckedClasses classes) {
        LambdaStores stores = new LambdaStores();
        classes.jarOf(type)
                .ifPresent(
                        jar -> new ClassReader(jar.classFile(type.getName())).accept(stores, ClassReader.SKIP_FRAMES));
        return stores;
    }

    boolean assigns(JavaFieldAccess access) {
        return assignments.contains(new FieldUse(access.getName(), access.getLineNumber()));
    }

    boolean adds(JavaFieldAccess access, JavaClass functional) {
        return additions
                .getOrDefault(new FieldUse(access.getName(), access.getLineNumber()), Set.of())
                .contains(functional.getName());
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new Code();
    }

    /** Follows a lambda from where it is made to the next instruction that takes a value. */
    private final class Code extends MethodVisitor {
        private final List<FieldUse> readInStatement = new ArrayList<>();

        /** The lambdas that a branch of a conditional expression has left for the place where the branches meet. */
        private final Map<Label, String> atLabels = new HashMap<>();

        /** The interface of the lambda on top of the stack. */
        private @Nullable String lambda;

        private int line;

        Code() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            boolean plain = bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                    && !(arguments.length > 3
                            && arguments[3] instanceof Integer flags
                            && (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0);
            lambda = plain ? Type.getReturnType(descriptor).getClassName() : null;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (opcode == Opcodes.GETFIELD) {
                readInStatement.add(new FieldUse(name, line));
            } else if (opcode == Opcodes.PUTFIELD && lambda != null) {
                assignments.add(new FieldUse(name, line));
            }
            next(opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (owner.startsWith("java/") && ADDING.matcher(name).matches()) {
                noteAddition();
            }
            next(descriptor.endsWith(")V") && !name.equals("<init>"));
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.AASTORE) {
                noteAddition();
            }
            next(opcode == Opcodes.POP || opcode == Opcodes.AASTORE);
        }

        @Override
        public void visitVarInsn(int opcode, int index) {
            next(opcode >= Opcodes.ISTORE);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (opcode == Opcodes.GOTO && lambda != null) {
                atLabels.put(target, lambda);
            }
            next(opcode != Opcodes.GOTO);
        }

        @Override
        public void visitLabel(Label label) {
            lambda = atLabels.getOrDefault(label, lambda);
        }

        @Override
        public void visitLdcInsn(Object value) {
            next(false);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            next(false);
        }

        private void noteAddition() {
            if (lambda != null) {
                for (FieldUse read : readInStatement) {
                    additions.computeIfAbsent(read, first -> new HashSet<>()).add(lambda);
                }
            }
        }

        private void next(boolean endsStatement) {
            lambda = null;
            if (endsStatement) {
                readInStatement.clear();
            }
        }
    }
}
