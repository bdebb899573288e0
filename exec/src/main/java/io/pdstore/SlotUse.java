package io.pdstore;

import java.time.Instant;

/** How many slots were held, on average, during one second. */
public record SlotUse(Instant second, String project, String reservation, double slots) {}
