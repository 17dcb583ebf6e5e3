package dev.detent.tick;

import java.util.concurrent.Executor;

/** Makes the compiler give {@link TickControl#executor()} the signature that released programs call, too. */
interface ExecutorSource {
    Executor executor();
}
