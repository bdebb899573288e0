package io.pdstore.server;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits for what another thread or process brings about. */
final class Eventually {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private Eventually() {}

    static void eventually(Runnable assertion) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertion.run();
                return;
            } catch (AssertionError failure) {
                if (System.nanoTime() > deadline) throw failure;
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
        }
    }
}
