/** Carries out the saves, loads and rewinds that gameplay asks for. */
@NullMarked
package dev.detent.engine.saves;

import org.jspecify.annotations.NullMarked;
