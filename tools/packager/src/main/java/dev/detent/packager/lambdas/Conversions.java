package dev.detent.packager.lambdas;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Casts, boxes, unboxes, widens or drops the value on top of the stack, as a method reference may need. */
final class Conversions {
    private Conversions() {}

    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (to.getSort() == Type.VOID) {
            code.visitInsn(from.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        } else if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            // Every other box that widens is a Number.
            Type unboxed = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
            code.unbox(unboxed);
            code.cast(unboxed, to);
        } else {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
