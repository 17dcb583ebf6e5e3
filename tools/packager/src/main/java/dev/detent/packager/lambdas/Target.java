package dev.detent.packager.lambdas;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The method or constructor that a lambda calls. A receiver counts as the first parameter. */
record Target(Handle handle) {
    /** Comes before the arguments. */
    void prepare(GeneratorAdapter code) {
        if (isConstructor()) {
            code.newInstance(owner());
            code.dup();
        }
    }

    Type parameter(int index) {
        int declared = isConstructor() || handle.getTag() == Opcodes.H_INVOKESTATIC ? index : index - 1;
        return declared < 0 ? owner() : Type.getArgumentTypes(handle.getDesc())[declared];
    }

    void call(GeneratorAdapter code) {
        int opcode = switch (handle.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> throw new IllegalArgumentException("A lambda cannot call " + handle);
        };
        code.visitMethodInsn(opcode, handle.getOwner(), handle.getName(), handle.getDesc(), handle.isInterface());
    }

    Type result() {
        return isConstructor() ? owner() : Type.getReturnType(handle.getDesc());
    }

    private boolean isConstructor() {
        return handle.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    }

    private Type owner() {
        return Type.getObjectType(handle.getOwner());
    }
}
