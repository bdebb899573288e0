package io.pdstore.exec.schedule;

import io.pdstore.Reservation;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/** Reads {@value Reservation#FILE}, whose keys are a reservation's name, a dot and a setting. */
public final class ReservationFile {
    private static final List<String> SETTINGS =
            List.of("slots", "projects", "interactive_jobs", "batch_jobs", "queue");

    private ReservationFile() {}

    public static List<Reservation> read(Path file, int slots) {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
            return reservations(properties, slots);
        } catch (IOException e) {
            throw new PdStoreException("Cannot read " + file + " as UTF-8 text: " + e, e);
        } catch (PdStoreException | IllegalArgumentException e) {
            throw new PdStoreException(file + ": " + e.getMessage(), e);
        }
    }

    private static List<Reservation> reservations(Properties properties, int slots) {
        Set<String> names = new TreeSet<>();
        for (String key : properties.stringPropertyNames()) {
            int dot = key.lastIndexOf('.');
            if (dot < 1 || !SETTINGS.contains(key.substring(dot + 1))) {
                throw new PdStoreException(
                        "'" + key + "' is not a setting; write a reservation's name, a dot and one of "
                                + String.join(", ", SETTINGS));
            }
            names.add(key.substring(0, dot));
        }
        names.remove(Reservation.DEFAULT);
        List<Reservation> reservations = new ArrayList<>();
        for (String name : names) reservations.add(reservation(properties, name, 1));
        reservations.add(reservation(properties, Reservation.DEFAULT, Reservations.slotsLeft(reservations, slots)));
        return reservations;
    }

    private static Reservation reservation(Properties properties, String name, int usualSlots) {
        List<String> projects = new ArrayList<>();
        for (String project : properties.getProperty(name + ".projects", name).split(",", -1)) {
            if (!project.isBlank()) projects.add(project.strip());
        }
        Reservation usual =
                Reservation.of(name, number(properties, name + ".slots", usualSlots), projects.toArray(new String[0]));
        return usual.withLimits(
                number(properties, name + ".interactive_jobs", usual.interactiveJobs()),
                number(properties, name + ".batch_jobs", usual.batchJobs()),
                number(properties, name + ".queue", usual.queue()));
    }

    private static int number(Properties properties, String key, int usual) {
        String text = properties.getProperty(key);
        try {
            return text == null ? usual : Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw new PdStoreException(key + " must be a whole number, not '" + text + "'", e);
        }
    }
}
